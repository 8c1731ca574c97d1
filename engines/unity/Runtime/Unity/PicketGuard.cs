using System;
using UnityEngine;

namespace Picket
{
    /// <summary>Moves its object as one of the level's NPCs.</summary>
    public sealed class PicketGuard : MonoBehaviour
    {
        const float TickSeconds = 1f / BehaviorTree.TicksPerSecond;

        public PicketLevel level;

        [Tooltip("The NPC's name or id in the level.")]
        public string npc;

        /// <summary>Its health, state, events and custom nodes. It exists from Start on.</summary>
        public Guard Guard { get; private set; }

        GridPoint previous;
        float sinceTick;

        void Start()
        {
            int index = Array.FindIndex(level.Level.Data.npcs, entry => entry.id == npc || entry.name == npc);
            if (index < 0)
            {
                Debug.LogError($"The level has no NPC \"{npc}\".", this);
                enabled = false;
                return;
            }
            Guard = new Guard(level.Level, level.Level.Data.npcs[index], level.ReservedCover, index);
            Guard.Alerted += AlertOthers;
            previous = Guard.Walker.Position;
            level.Guards.Add(this);
        }

        void Update()
        {
            for (sinceTick += Time.deltaTime; sinceTick >= TickSeconds; sinceTick -= TickSeconds)
            {
                previous = Guard.Walker.Position;
                Guard.Step(
                    level.player != null ? level.ToGrid(level.player.position) : (GridPoint?)null,
                    level.playerIsCrouching
                );
            }
            var position = Vector3.Lerp(
                level.ToWorld(previous),
                level.ToWorld(Guard.Walker.Position),
                sinceTick / TickSeconds
            );
            position.y = transform.position.y;
            transform.SetPositionAndRotation(position, Quaternion.Euler(0, (float)Guard.Walker.Yaw, 0));
        }

        void OnDestroy()
        {
            if (Guard == null)
                return;
            level.Guards.Remove(this);
            level.ReservedCover.Remove(Guard.Cover);
        }

        void OnDrawGizmosSelected()
        {
            if (Guard == null)
                return;
            var points = Guard.Walker.Points;
            Gizmos.color = Guard.SeesPlayer ? Color.red : Color.cyan;
            for (int index = 1; index < points.Count; index++)
                Gizmos.DrawLine(level.ToWorld(points[index - 1].Cell.Centre), level.ToWorld(points[index].Cell.Centre));
        }

        void AlertOthers(GridPoint lastKnown, double cells)
        {
            foreach (var other in level.Guards)
                if (other != this && other.Guard.Walker.Position.DistanceTo(Guard.Walker.Position) <= cells)
                    other.Guard.Remember(lastKnown);
        }
    }
}
