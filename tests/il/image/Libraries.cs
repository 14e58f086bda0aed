// Returns 100 if LINQ, JSON and regular expressions work, all from the folder that it is given.
using System;
using System.Linq;
using System.Text.RegularExpressions;

public class Order
{
    public string Name { get; set; }
    public double[] Prices { get; set; }
}

static class Libraries
{
    // Mono's compiler has no System.Text.Json to refer to.
    static readonly Type Serializer =
        Type.GetType("System.Text.Json.JsonSerializer, System.Text.Json", true);
    static readonly Type Options =
        Serializer.Assembly.GetType("System.Text.Json.JsonSerializerOptions");

    static object Json<T>(string method, T input) =>
        Serializer.GetMethod(method, new[] { typeof(T), typeof(Type), Options })
            .Invoke(null, new object[] { input, typeof(Order), null });

    static int Main(string[] arguments)
    {
        if (!new[] { typeof(Enumerable), Serializer, typeof(Regex) }
                .All(type => type.Assembly.Location.StartsWith(arguments[0])))
            return 1;

        var sums = Enumerable.Range(1, 10).GroupBy(n => n % 3).Select(group => group.Sum());
        if (!sums.OrderByDescending(sum => sum).SequenceEqual(new[] { 22, 18, 15 }))
            return 2;

        const string text = "{\"Name\":\"caf\\u00E9\",\"Prices\":[1.5,2]}";
        var order = (Order)Json("Deserialize", text);
        if (order.Name != "caf\u00E9" || (string)Json<object>("Serialize", order) != text)
            return 3;

        foreach (var options in new[] { RegexOptions.IgnoreCase, RegexOptions.Compiled })
            if (Regex.Replace("to ann@host", @"(\w+)@(\p{L}+)", "$2:$1", options) != "to host:ann")
                return 4;
        return 100;
    }
}
