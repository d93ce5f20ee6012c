const [LEFT, TOP, ROW, WIDTH] = [210, 40, 34, 720];

/** Draws the page's first table of ratios, so that the figures stand once. */
export function drawChart(page: string): string {
  const table = /^\| JSONRPC \|.*?(?=\n\n)/ms.exec(page)?.[0] ?? "";
  const [, , ...lines] = table.replaceAll("*", "").split("\n");
  const rows = lines.map((line) => {
    const [, name = "", ours = "", floor = ""] = line.split("|");
    return { name: name.trim(), ours: Number.parseFloat(ours), floor: Number.parseFloat(floor) };
  });
  const height = TOP + rows.length * ROW + 26;
  const longest = Math.max(1, ...rows.flatMap(({ ours, floor }) => [ours, floor]));
  const x = (ratio: number): number => Math.round(LEFT + (ratio / longest) * (WIDTH - LEFT - 50));

  const bars = rows.map(({ name, ours, floor }, index) => {
    const y = TOP + index * ROW;
    return `<text x="${LEFT - 10}" y="${y + 16}" text-anchor="end">${name}</text>
<rect x="${LEFT}" y="${y}" width="${x(ours) - LEFT}" height="16" fill="#0969da"/><text x="${LEFT + 6}" y="${y + 13}" fill="#fff">${ours}x</text>
<rect x="${LEFT}" y="${y + 17}" width="${x(floor) - LEFT}" height="6" fill="#afb8c1"/>`;
  });

  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="13" fill="#1f2328">
<title>The official SDK's client CPU over typed-a2a's</title>
<rect width="${WIDTH}" height="${height}" fill="#fff"/>
<text x="${LEFT}" y="22">The official SDK's client CPU over: <tspan fill="#0969da">■ typed-a2a</tspan> <tspan fill="#6e7781">■ the floor</tspan></text>
${bars.join("\n")}
<path d="M${x(1)} ${TOP - 6}V${height - 24}" stroke="#1f2328" stroke-dasharray="3 3"/><text x="${x(1)}" y="${height - 8}" text-anchor="middle">1x: the same CPU</text>
</svg>
`;
}
