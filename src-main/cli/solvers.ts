import { listSolvers, type SolverStatus } from '../smt/list-solvers';

export async function solvers({ json }: { json?: boolean }): Promise<void> {
  const statuses = await listSolvers();
  const text = json ? JSON.stringify({ solvers: statuses }, null, 2) : table(statuses);
  process.stdout.write(`${text}\n`);
}

function table(statuses: readonly SolverStatus[]): string {
  const rows = statuses.map(({ name, title, version, origin, path, problem, isDefault }) => [
    isDefault ? `${name} (default)` : name,
    version ? `${title} ${version}` : title,
    problem ?? (path ? `${origin}: ${path}` : origin!),
  ]);
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  return rows
    .map(
      ([name, title, where]) => `${name!.padEnd(width(0))}  ${title!.padEnd(width(1))}  ${where}`,
    )
    .join('\n');
}
