namespace Picket.Runtime.Core
{
    static class Gaze
    {
        public static void GazeAt(this NpcState npc, Point target)
        {
            if (npc.At.DistanceTo(target) > 0.01)
                npc.Steering.Gaze = Angles.AngleOf(target - npc.At);
        }

        /// <summary>Over so many ticks the gaze goes from the middle to one side, across to the other, and back.</summary>
        public static void SweepGaze(this NpcState npc, double angle, int ticksSoFar, int ticks)
        {
            double phase = (double)(ticksSoFar % ticks) / ticks;
            double swing =
                phase < 0.25 ? 4 * phase
                : phase < 0.75 ? 2 - 4 * phase
                : 4 * phase - 4;
            npc.Steering.Gaze = Angles.Normalize(npc.Steering.SweepAbout + swing * angle / 2);
        }
    }
}
