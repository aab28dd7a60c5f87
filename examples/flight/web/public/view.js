import { groundAt } from './physics.js';

const METRES_PER_PIXEL = 2;

/** Draws the aircraft from the side, over the ground that lies along its heading. */
export function draw(canvas, world, { x, y, altitude, pitch, heading }) {
  const pen = canvas.getContext('2d');
  const [east, north] = [Math.cos((heading * Math.PI) / 180), Math.sin((heading * Math.PI) / 180)];
  const middle = canvas.width / 2;
  const row = (metres) => canvas.height - metres / METRES_PER_PIXEL;
  pen.clearRect(0, 0, canvas.width, canvas.height);

  pen.fillStyle = '#4d7c55';
  pen.beginPath();
  pen.moveTo(0, canvas.height);
  for (let column = 0; column <= canvas.width; column += 20) {
    const ahead = (column - middle) * METRES_PER_PIXEL;
    pen.lineTo(column, row(groundAt(world, x + ahead * east, y + ahead * north)));
  }
  pen.lineTo(canvas.width, canvas.height);
  pen.fill();

  pen.fillStyle = '#b4442e';
  pen.fillRect(0, row(world.ceiling), canvas.width, 1);
  for (const obstacle of world.obstacles) {
    const ahead = (obstacle.x - x) * east + (obstacle.y - y) * north;
    const half = obstacle.radius / METRES_PER_PIXEL;
    pen.fillRect(middle + ahead / METRES_PER_PIXEL - half, row(obstacle.top), 2 * half, canvas.height);
  }

  pen.save();
  pen.translate(middle, row(altitude));
  pen.rotate((-pitch * Math.PI) / 180);
  pen.fillStyle = '#17263a';
  pen.fill(new Path2D('M0 0 L-8 -4 L-30 -3 L-37 -12 L-41 -12 L-38 3 L-8 4 Z'));
  pen.restore();
}
