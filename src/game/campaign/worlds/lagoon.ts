import type { World } from "../world";

export const LAGOON: World = {
  name: "The Lagoon",
  subject: "bridges",
  levels: [
    `maze level
name: No Way Back
tip: A bridge falls into the water as you step off it.
~~~~~~~~~~~~~~~~~
~~~~  =====  ~~~~
~~   ~~~~~~~ ~~~~
~  E ~~~~~~   ~~~
~  S   ===  *  ~~
~~   ~~~~~~   ~~~
~~~~~~~~~~~~~~~~~`,

    `maze level
name: Island Hopping
tip: Each bridge is good for one crossing, so keep one for the way out.
~~~~~~~~~~~~~
~   = E =   ~
~   ~   ~   ~
~~=~~~=~~~=~~
~   =   = * ~
~~ ~~~=~~~=~~
~ * ~ * = S ~
~   ~   ~   ~
~~~~~~~~~~~~~`,

    `maze level
name: The Raft
tip: Every plank sinks behind you. Do not cut yourself off.
~~~~~~~~~~~~~
~~~~=====~~~~
~S  =~~=*~~~~
~~~~*====  E~
~~~~====*~~~~
~~~~~~~~~~~~~`,

    `maze level
name: Archipelago
tip: A portal never wears out, so spend it and save the bridges.
~~~~~~~~~~~~~~~~~~~~~~~
~~E    = *   ~~~~~   ~~
~~   ~~~~      =     ~~
~~~=~~~~~~=~~~~~~~~=~~~
~    ~~~    1~~~~    ~~
~     ~        =     ~~
~~=~~~~~~=~~~~~~~~~ ~~~
~~* * = S  1~~~      ~~
~~~~~~~~~~~~~~~~~~~~~~~`,

    `maze level
name: Smugglers' Cove
tip: Count the bridges to each island. A shut exit blocks the way like a wall.
~~~~~~~~~~~~~~~
~~~     ~   ~~~
~~~ ~~~=~ ~~~~~
~*=b~S    = ~ ~
~ ~ ~~~ ~=~=~ ~
~E      = ~ Ba~
~~~ ~ ~ ~=~A~~~
~~~     ~*  ~~~
~~~~~~~~~~~~~~~`,

    `maze level
name: Ice Floes
tip: A bridge stops a slide once, and the gap that it leaves stops one sooner.
~~~~~~~~~~~~~
~_~E_~______~
~_______~___~
~~_S____=___~
~__~~_=_____~
~~___=_~__~_~
~~____=__~__~
~_~__~______~
~__*__~_____~
~~~~~~~~~~~~~`,

    `maze level
name: The Last Island
tip: The Minotaur will not step on a bridge, so the side islands are safe.
~~~~~~~~~~~~~~~
~~~~~~ S ~~~~~~
~~~~~~~=~~~~~~~
~~~       #M~~~
~a=  #  #   =*~
~ ~ #  # #  ~ ~
~ =         = ~
~~~~~~~A~~~~~~~
~~~~~~ E ~~~~~~
~~~~~~~~~~~~~~~`,
  ],
};
