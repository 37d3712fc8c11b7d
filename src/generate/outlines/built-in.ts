import { cutOut, ellipse, type Figure, mirrored, polygon } from "./figure";
import type { OutlineName } from "./names";

/** The figures of the built-in outlines. Each is about 30 units long, and y runs downwards. */
export const FIGURES: Readonly<Record<OutlineName, () => Figure>> = {
  heart: () => mirrored(ellipse(7.4, 7.6, 7.6), polygon("0,8 14.2,11 12,15 0,27")),
  star: () => mirrored(polygon("0,0 0.6,0 4.8,10 16,11 16,12 8,19 10.6,30 9.4,30 0,24.4")),
  circle: () => [ellipse(0, 0, 15)],
  cat: () => [
    ellipse(0, 17, 15, 11),
    ...mirrored(polygon("13.8,14 13.4,0 12,0 3,7.5"), cutOut(ellipse(6.2, 15, 2.6, 3))),
    cutOut(polygon("-3.2,20 3.2,20 0,24.2")),
  ],
  rabbit: () => [
    ellipse(0, 25, 11, 9),
    ...mirrored(ellipse(5.6, 10, 3.6, 10), cutOut(ellipse(4.8, 23.2, 2, 2.4))),
    cutOut(polygon("-2.8,27 2.8,27 0,30.6")),
  ],
  fish: () => [
    ellipse(14, 12, 14, 8.5),
    polygon("24,11 34,3 36,3 33,12 36,21 34,21 24,13"),
    polygon("10,5 16,0 21,0 20,6"),
    polygon("13,19 17,23 20,23 19,18"),
    cutOut(ellipse(7, 10.5, 2.3)),
  ],
  butterfly: () => [
    ...mirrored(
      ellipse(10.5, 7, 6.5, 7),
      polygon("0,11 6,3 12,13 0,15"),
      ellipse(8, 21, 5.4),
      polygon("0,13 9,15.8 5,22 0,18"),
      cutOut(ellipse(11, 6.5, 2)),
    ),
    ellipse(0, 14, 2, 10),
  ],
  dinosaur: () => [
    ellipse(20, 19, 11, 7),
    ellipse(5, 3, 5, 3),
    polygon("5,3 10,2.5 12,11 16,14 11,22 7,14"),
    polygon("26,14 33,17 37,15 40,11 40,16 36,22 27,24"),
    polygon("11.5,20 17,20 17,31 11.5,31"),
    polygon("22,20 27.5,20 27.5,31 22,31"),
  ],
  rocket: () => [
    ...mirrored(
      polygon("0,0 1,0 4.5,4.5 6.4,9 7,14 6.4,25 4,28 3,31 0,35"),
      polygon("6,19 12,26 12,33 10.5,33 4,26"),
    ),
    cutOut(ellipse(0, 12, 2.6)),
  ],
  car: () => [
    polygon("0,10 2,8 6,8 10,0 24,0 29,8 36,9 38,11 38,17 0,17"),
    ellipse(9, 17.5, 4.5),
    ellipse(29, 17.5, 4.5),
    cutOut(polygon("12,3 16,3 16,8 10,8")),
    cutOut(polygon("19,3 22.5,3 25.5,8 19,8")),
  ],
  house: () => [
    ...mirrored(polygon("0,0 15,13 15,14 12,14 12,29 0,29"), cutOut(polygon("5,16 9,16 9,20 5,20"))),
    polygon("6,2 10,2 10,10 6,10"),
    cutOut(polygon("-2,22 2,22 2,30 -2,30")),
  ],
  tree: () => mirrored(polygon("0,0 0.8,0 8,9 4.5,9 11,18 7,18 14,28 3,28 3,33 0,33")),
};
