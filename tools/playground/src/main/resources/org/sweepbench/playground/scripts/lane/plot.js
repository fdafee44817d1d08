import { contextOf, grouped, themeColour } from "../dom.js";

/** The frontier's size at each step. All lanes share the scale, so that their plots can be compared. */
export class FrontierPlot {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Int32Array} sizes
   * @param {{ steps: number, peak: number }} scale
   * @param {string} name what the sizes are of
   */
  constructor(canvas, sizes, scale, name) {
    this.name = name;
    this.canvas = canvas;
    this.scale = scale;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    this.fontSize = 0.2 * canvas.height;
    this.past = themeColour("accent");
    this.future = themeColour("rule");
    this.ink = themeColour("quiet");
    this.area = this.areaUnder(sizes);
  }

  /** @param {number} step */
  draw(step) {
    const context = contextOf(this.canvas);
    const { width, height } = this.canvas;
    const x = (step / this.scale.steps) * (width - 1);
    context.clearRect(0, 0, width, height);
    context.fillStyle = this.future;
    context.fill(this.area);
    context.fillRect(0, height - 1, width, 1);
    context.save();
    context.beginPath();
    context.rect(0, 0, x, height);
    context.clip();
    context.fillStyle = this.past;
    context.fill(this.area);
    context.restore();
    context.fillStyle = this.ink;
    context.fillRect(x, 1.3 * this.fontSize, devicePixelRatio, height);
    context.font = `${this.fontSize}px system-ui, sans-serif`;
    context.fillText(`${this.name} over time, from 0 to ${grouped(this.scale.peak)}`, 0, this.fontSize);
  }

  /**
   * Each column of pixels shows the largest size among its steps, so that no peak is lost.
   * @param {Int32Array} sizes
   */
  areaUnder(sizes) {
    const { width, height } = this.canvas;
    const room = height - 1.3 * this.fontSize;
    const stepsPerPixel = this.scale.steps / width;
    const area = new Path2D();
    for (let x = 0; x < width; x++) {
      const first = Math.floor(x * stepsPerPixel);
      const some = sizes.subarray(first, Math.max(first + 1, Math.floor((x + 1) * stepsPerPixel)));
      const tall = Math.ceil((Math.max(0, ...some) / Math.max(1, this.scale.peak)) * room);
      area.rect(x, height - 1 - tall, 1, tall);
    }
    return area;
  }
}
