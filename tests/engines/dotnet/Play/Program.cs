// Play trace JOB…       Prints each job's trace, as tests/fidelity/web.ts gives it for the web runtime.
// Play save TICK JOB    Prints the job's save on that tick.
// Play bench JOB        Prints how long its ticks take, and what the quiet ones allocate.
using var output = new StreamWriter(Console.OpenStandardOutput());
switch (args[0])
{
    case "trace":
        foreach (string path in args.Skip(1))
            output.WriteLine(new Job(path).Trace());
        break;
    case "save":
        output.WriteLine(new Job(args[2]).SaveOn(int.Parse(args[1])));
        break;
    default:
        output.WriteLine(Bench.Of(new Job(args[1])));
        break;
}
