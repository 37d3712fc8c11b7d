/** One value out of a list. After the last comes the first again. */
export class Selector<Value extends string> {
  constructor(
    private readonly values: readonly Value[],
    public value = values[0],
    private readonly onChange?: (value: Value) => void,
  ) {}

  get widest(): number {
    return Math.max(...this.values.map((value) => value.length));
  }

  cycle(by: number): void {
    const { values } = this;
    this.value = values[(values.indexOf(this.value) + by + values.length) % values.length];
    this.onChange?.(this.value);
  }
}
