using System;
using static Picket.Runtime.Core.Numbers;

namespace Picket.Runtime.Core
{
    /// <summary>The parameters of built-in nodes that hold a number or a switch.</summary>
    enum Param
    {
        Memory,
        Successes,
        Failures,
        Times,
        Seconds,
        Grace,
        Percent,
        Cells,
        Pace,
        Patience,
        Range,
        WindUp,
        Damage,
        Pause,
        Side,
        PerSecond,
    }

    /// <summary>A parameter's default, and the range within which a binding is kept.</summary>
    readonly struct ParamField
    {
        public const int Count = (int)Param.PerSecond + 1;

        public readonly double Default,
            Min,
            Max;
        public readonly bool IsWhole;

        public ParamField(double initial, double min, double max, bool isWhole = false) =>
            (Default, Min, Max, IsWhole) = (initial, min, max, isWhole);

        public static ParamField Seconds(double initial) => new ParamField(initial, 0, Limits.Seconds);

        public static ParamField Percent(double initial) => new ParamField(initial, 0, 100);

        static ParamField Times(double initial) => new ParamField(initial, 0, 1000, true);

        /// <summary>As the editor declares them in shared/model/trees/nodes.ts.</summary>
        public static ParamField Of(string type, Param param) =>
            param switch
            {
                Param.Successes => Times(0),
                Param.Failures => Times(1),
                Param.Times => Times(type == "retry" ? 3 : 0),
                Param.Seconds => Seconds(
                    type switch
                    {
                        "timeout" or "cooldown" => 5,
                        "search" => 20,
                        "wait" => 1,
                        "giveUp" => 30,
                        _ => 2,
                    }
                ),
                Param.Percent => Percent(
                    type switch
                    {
                        "suspicious" => 40,
                        "healthBelow" => 30,
                        "heal" => 60,
                        _ => 50,
                    }
                ),
                Param.Cells when type == "smokeNearby" => new ParamField(3, 0, 128),
                Param.Cells when type == "follow" => new ParamField(1.5, 0.5, 16),
                Param.Cells => new ParamField(type == "alert" ? 10 : 5, 0, 4096),
                Param.Pace => new ParamField(100, 1, 400),
                Param.Range => new ParamField(10, 0, 128),
                Param.WindUp => Seconds(0.5),
                Param.Damage => Percent(10),
                Param.Pause => Seconds(1),
                Param.Side => new ParamField(135, 0, 359, true),
                Param.PerSecond => new ParamField(10, 0.1, 1000),
                _ => Seconds(0),
            };

        public double Limit(double value) => Clamp(IsWhole ? Math.Floor(value) : value, Min, Max);
    }
}
