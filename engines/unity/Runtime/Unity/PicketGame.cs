using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Picket.Runtime;
using UnityEngine;

namespace Picket
{
    public enum MapPlane
    {
        XZ,
        XY,
    }

    /// <summary>Loads a `unity` export and plays it as the editor does. The map moves, turns and scales with this object.</summary>
    public sealed class PicketGame : MonoBehaviour
    {
        [Serializable]
        public sealed class TypePrefab
        {
            [Tooltip("The name or id of an NPC type.")]
            public string type;
            public GameObject prefab;
        }

        [Serializable]
        public sealed class PlayerSlot
        {
            [Tooltip("While it is missing or inactive, the player is out of the level.")]
            public Transform transform;
            public Gait gait;
        }

        [Tooltip("A level exported with the target \"unity\".")]
        public TextAsset export;

        [Tooltip("XZ for a 3D project, XY for a 2D one.")]
        public MapPlane plane;
        public TypePrefab[] prefabs = Array.Empty<TypePrefab>();

        [Tooltip("For an NPC whose type has no prefab above.")]
        public GameObject defaultPrefab;

        [Tooltip(
            "Players 1, 2 and so on. With none, the player stands on the level's marker until a script moves them."
        )]
        public PlayerSlot[] players = Array.Empty<PlayerSlot>();

        [Tooltip("Makes colliders for the walls and the closed doors, and keeps them up to date.")]
        public bool wallColliders;

        [Tooltip("Keeps a playtest that the editor can open.")]
        public bool record;

        [Tooltip("Checks that this build computes as the editor does, and logs the result.")]
        public bool selfTestAtStart;

        readonly LoadedExport loaded = new LoadedExport();
        readonly List<PicketNpc> shown = new List<PicketNpc>();
        readonly List<Action<GameEvent>> listeners = new List<Action<GameEvent>>();
        Game game;
        Vector3[] starts;
        GameObject walls;
        int wallsRevision;

        /// <summary>The seed and the game's nodes. Set them in Awake.</summary>
        public GameOptions Options { get; } = new GameOptions();

        /// <summary>It starts when it is first asked for, or else in Start.</summary>
        public Game Game => game ?? Restart();

        /// <summary>Supplies one of the level's own actions. Call it in Awake.</summary>
        public void Action(string node, Func<NodeCall, Status> tick, Action<NodeCall> halt = null)
        {
            Unstarted(node).Actions[node] = tick;
            if (halt != null)
                Options.Halts[node] = halt;
        }

        /// <summary>Supplies one of the level's own conditions. Call it in Awake.</summary>
        public void Condition(string node, Func<NodeCall, bool> holds) => Unstarted(node).Conditions[node] = holds;

        /// <summary>As Game.On, but the listener outlasts a restart, and one that throws does not stop the others.</summary>
        public void On(GameEventType type, Action<GameEvent> listener) =>
            listeners.Add(happened =>
            {
                try
                {
                    if (happened.Type == type)
                        listener(happened);
                }
                catch (Exception error)
                {
                    Debug.LogException(error, this);
                }
            });

        /// <summary>Begins the level again with the players where they first stood, or goes on from what Game.Save gave.</summary>
        public Game Restart(string saved = null)
        {
            var data = loaded.DataOf(export);
            if (game == null)
                starts = Array.ConvertAll(players, slot => slot.transform == null ? default : slot.transform.position);
            else
                for (int index = 0; index < starts.Length; index++)
                    Move(index + 1, _ => starts[index]);
            (Options.Saved, Options.Record, Options.Starting) = (
                saved ?? (game == null ? Options.Saved : null),
                Options.Record || record,
                Take
            );
            // Those after one who is not there join on the first frame.
            if (players.Length > 0)
                Options.Players = players
                    .TakeWhile(IsThere)
                    .Select(slot => ToCells(data, slot.transform.position))
                    .ToArray();
            Take(new Game(data, Options));
            if (Options.Saved == null)
                return game;
            foreach (var player in game.Players)
                Move(
                    player.Number,
                    from => transform.TransformPoint(ToLocal(player.Position, transform.InverseTransformPoint(from)))
                );
            return game;
        }

        /// <summary>The object that shows an NPC, by name or id.</summary>
        public PicketNpc ObjectOf(string npc)
        {
            var found = Game.Npc(npc);
            Show();
            return shown.Find(each => each.Npc == found);
        }

        public Vector3 ToWorld(Point cells) => transform.TransformPoint(ToLocal(cells, default));

        public Point ToCells(Vector3 world) => ToCells(Game.Data, world);

        /// <summary>False if this build does not compute as the editor does.</summary>
        public bool RunSelfTest()
        {
            var failures = SelfTest.Failures(loaded.DataOf(export));
            foreach (string failure in failures)
                Debug.LogError($"Picket's self-test failed: {failure}", this);
            if (failures.Count == 0)
                Debug.Log("Picket's self-test passed.", this);
            return failures.Count == 0;
        }

        /// <summary>Writes the run so far to a new file in Application.persistentDataPath, and gives its path.</summary>
        public string SavePlaytest()
        {
            string path = Path.Combine(
                Application.persistentDataPath,
                FormattableString.Invariant(
                    $"{export.name} {DateTime.Now:yyyy-MM-dd HH.mm.ss.fff}.picket-playtest.json"
                )
            );
            File.WriteAllText(path, Game.Playtest());
            return path;
        }

        /// <param name="off">Gives the height above the map, or in 2D the depth.</param>
        internal Vector3 ToLocal(Point cells, Vector3 off) =>
            InPlane(Game.ToWorld(cells), plane == MapPlane.XZ ? off.y : off.z);

        Vector3 InPlane(Point point, float off) =>
            plane == MapPlane.XZ
                ? new Vector3((float)point.X, off, (float)point.Y)
                : new Vector3((float)point.X, (float)point.Y, off);

        [ContextMenu("Run the self-test")]
        void RunSelfTestFromMenu() => RunSelfTest();

        [ContextMenu("Save the playtest")]
        void SavePlaytestFromMenu()
        {
            if (game == null)
                Debug.LogError("There is no playtest until the game runs.", this);
            else
                Debug.Log($"The playtest is in {SavePlaytest()}", this);
        }

        void Start()
        {
            // A level that cannot load says so once, and not on every frame.
            enabled = false;
            if (selfTestAtStart)
                RunSelfTest();
            game ??= Restart();
            enabled = true;
        }

        void Update()
        {
            if (game == null)
            {
                Debug.LogError("Scripts were reloaded, which ends the level. Enter Play mode again.", this);
                enabled = false;
                return;
            }
            for (int index = 0; index < players.Length; index++)
                Report(players[index], index + 1);
            if (game.IsTickDue(Time.deltaTime))
                foreach (var npc in shown)
                    npc.Report();
            var (played, events) = (game, game.Update(Time.deltaTime));
            Show();
            // A listener may restart the level, and what is left of the old one is then of no concern.
            for (int index = 0; index < events.Count; index++)
            for (int listener = 0; listener < listeners.Count && game == played; listener++)
                listeners[listener](events[index]);
        }

        void OnDrawGizmosSelected()
        {
            if (export == null)
                return;
            var level = loaded.LevelOf(export);
            Gizmos.matrix = transform.localToWorldMatrix;
            LevelGizmos.Draw(level, (x, y, off) => InPlane(new Point(x, y), off));
            Gizmos.matrix = Matrix4x4.identity;
        }

        static bool IsThere(PlayerSlot slot) => slot.transform != null && slot.transform.gameObject.activeInHierarchy;

        void Take(Game started)
        {
            (game, wallsRevision) = (started, started == game ? wallsRevision : -1);
            Show();
        }

        void Move(int player, Func<Vector3, Vector3> whereTo)
        {
            if (player > players.Length || players[player - 1].transform == null)
                return;
            players[player - 1].transform.position = whereTo(players[player - 1].transform.position);
            // Or a character controller would put them back.
            Physics.SyncTransforms();
        }

        GameOptions Unstarted(string node) =>
            game == null
                ? Options
                : throw new InvalidOperationException(
                    $"The game has started, so it is too late to supply \"{node}\". Do that in Awake."
                );

        Point ToCells(LevelData data, Vector3 world)
        {
            var local = transform.InverseTransformPoint(world);
            return data.FromWorld(new Point(local.x, plane == MapPlane.XZ ? local.z : local.y));
        }

        /// <summary>Only a change is passed on, which keeps a playtest short.</summary>
        void Report(PlayerSlot slot, int number)
        {
            Player known = null;
            for (int index = 0; index < game.Players.Count; index++)
                if (game.Players[index].Number == number)
                    known = game.Players[index];
            if (!IsThere(slot))
            {
                if (known != null)
                    game.RemovePlayer(number);
                return;
            }
            var position = ToCells(slot.transform.position);
            if (known?.Position != position || known.Gait != slot.gait)
                game.PlacePlayer(position, slot.gait, number);
        }

        /// <summary>Both lists are in order of id, so an object that is out of place is of an NPC that has gone.</summary>
        void Show()
        {
            var npcs = game.Npcs;
            for (int index = 0; index < npcs.Count; index++)
            {
                while (
                    index < shown.Count
                    && shown[index].Npc != npcs[index]
                    && string.CompareOrdinal(shown[index].Npc.Id, npcs[index].Id) <= 0
                )
                    Hide(index);
                if (index == shown.Count || shown[index].Npc != npcs[index])
                    shown.Insert(index, PicketNpc.Make(this, npcs[index], PrefabFor(npcs[index].Type)));
                shown[index].Show();
            }
            while (shown.Count > npcs.Count)
                Hide(npcs.Count);
            if (!wallColliders || wallsRevision == game.MapRevision)
                return;
            if (walls != null)
                Destroy(walls);
            (walls, wallsRevision) = (WallColliders.Make(this), game.MapRevision);
        }

        void Hide(int index)
        {
            if (shown[index] != null)
                Destroy(shown[index].gameObject);
            shown.RemoveAt(index);
        }

        GameObject PrefabFor(Named? type) =>
            Array.Find(
                prefabs,
                entry =>
                    entry.type == type?.Id || string.Equals(entry.type, type?.Name, StringComparison.OrdinalIgnoreCase)
            )
                is TypePrefab own
                ? own.prefab
                : defaultPrefab;
    }
}
