// Loads the assembly that it is given from memory, and returns what its entry point returns.
using System.IO;
using System.Reflection;

static class Loader
{
    static int Main(string[] arguments) =>
        (int)Assembly.Load(File.ReadAllBytes(arguments[0])).EntryPoint.Invoke(null, null);
}
