using Picket.Runtime;
using UnityEngine;

namespace Picket
{
    /// <summary>Ties an object to its NPC. PicketGame adds one to a prefab that has none.</summary>
    public sealed class PicketNpc : MonoBehaviour
    {
        [Tooltip("Your own code moves this object, as Velocity asks, and Picket is told where it got to.")]
        public bool movedByGame;

        /// <summary>These two are set from Start on.</summary>
        public PicketGame Level { get; private set; }
        public Npc Npc { get; private set; }

        /// <summary>In Unity's world, a second.</summary>
        public Vector3 Velocity => Level.ToWorld(Npc.Position + Npc.Velocity) - Level.ToWorld(Npc.Position);

        int jumps = -1;
        bool wasInReserve;

        /// <summary>Only Picket knows where it begins, where a link lets it out, and where Teleport has put it.</summary>
        bool Follows => !movedByGame || jumps != Npc.Jumps;

        internal static PicketNpc Make(PicketGame level, Npc npc, GameObject prefab)
        {
            var made = prefab != null ? Instantiate(prefab, level.transform) : new GameObject();
            made.transform.SetParent(level.transform, false);
            if (!made.TryGetComponent(out PicketNpc shown))
                shown = made.AddComponent<PicketNpc>();
            (made.name, shown.Level, shown.Npc) = (npc.Name, level, npc);
            return shown;
        }

        // A game may have destroyed the object, as when its NPC died.

        internal void Report()
        {
            if (this == null || Follows || Npc.InReserve)
                return;
            var position = Level.ToCells(transform.position);
            if (position != Npc.Position)
                Level.Game.PlaceNpc(Npc.Id, position);
        }

        internal void Show()
        {
            if (this == null)
                return;
            if (wasInReserve != Npc.InReserve)
                gameObject.SetActive(!(wasInReserve = Npc.InReserve));
            if (!Follows)
                return;
            jumps = Npc.Jumps;
            var pose = Npc.Pose;
            transform.localPosition = Level.ToLocal(pose.Position, transform.localPosition);
            transform.localRotation =
                Level.plane == MapPlane.XZ
                    ? Quaternion.Euler(0, (float)pose.Facing + 90, 0)
                    : Quaternion.Euler(0, 0, -(float)pose.Facing);
        }

        void OnDrawGizmosSelected()
        {
            if (Npc == null)
                return;
            Gizmos.color = Npc.SeesPlayer ? Color.red : Color.cyan;
            var from = Npc.Position;
            foreach (var point in Npc.Route)
            {
                Gizmos.DrawLine(Level.ToWorld(from), Level.ToWorld(point));
                from = point;
            }
        }
    }
}
