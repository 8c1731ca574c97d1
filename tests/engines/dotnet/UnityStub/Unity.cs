// The signatures that the package uses, as Unity's Scripting API gives them. This is for compiling only.
using System;

namespace UnityEngine
{
    public class Object
    {
        public extern string name { get; set; }

        public static extern void Destroy(Object obj, float t = 0.0F);

        public static extern T Instantiate<T>(T original)
            where T : Object;

        public static extern T Instantiate<T>(T original, Transform parent)
            where T : Object;

        public static extern bool operator ==(Object x, Object y);

        public static extern bool operator !=(Object x, Object y);
    }

    public sealed class GameObject : Object
    {
        public extern GameObject();

        public extern GameObject(string name);

        public extern bool activeInHierarchy { get; }
        public extern Transform transform { get; }

        public extern T AddComponent<T>()
            where T : Component;

        public extern void SetActive(bool value);

        public extern bool TryGetComponent<T>(out T component);
    }

    public class Component : Object
    {
        public extern GameObject gameObject { get; }
        public extern Transform transform { get; }
    }

    public class Behaviour : Component
    {
        public extern bool enabled { get; set; }
    }

    public class MonoBehaviour : Behaviour { }

    public class Transform : Component
    {
        public extern Vector3 position { get; set; }
        public extern Vector3 localPosition { get; set; }
        public extern Quaternion localRotation { get; set; }
        public extern Matrix4x4 localToWorldMatrix { get; }

        public extern Vector3 InverseTransformPoint(Vector3 position);

        public extern Vector3 TransformPoint(Vector3 position);

        public extern void SetParent(Transform parent, bool worldPositionStays);

        public extern void SetPositionAndRotation(Vector3 position, Quaternion rotation);
    }

    public class Collider : Component { }

    public class BoxCollider : Collider
    {
        public extern Vector3 center { get; set; }
        public extern Vector3 size { get; set; }
    }

    public class Collider2D : Behaviour
    {
        public extern Vector2 offset { get; set; }
    }

    public sealed class BoxCollider2D : Collider2D
    {
        public extern Vector2 size { get; set; }
    }

    public class TextAsset : Object
    {
        public extern string text { get; }
    }

    public struct Vector2
    {
        public extern Vector2(float x, float y);
    }

    public struct Vector3
    {
        public float x,
            y,
            z;

        public extern Vector3(float x, float y, float z);

        public static extern Vector3 Lerp(Vector3 a, Vector3 b, float t);

        public static extern Vector3 operator -(Vector3 a, Vector3 b);
    }

    public struct Quaternion
    {
        public static extern Quaternion Euler(float x, float y, float z);
    }

    public struct Matrix4x4
    {
        public static extern Matrix4x4 identity { get; }
    }

    public struct Color
    {
        public static extern Color cyan { get; }
        public static extern Color gray { get; }
        public static extern Color green { get; }
        public static extern Color magenta { get; }
        public static extern Color red { get; }
        public static extern Color yellow { get; }
    }

    public sealed class Gizmos
    {
        public static extern Color color { get; set; }
        public static extern Matrix4x4 matrix { get; set; }

        public static extern void DrawCube(Vector3 center, Vector3 size);

        public static extern void DrawLine(Vector3 from, Vector3 to);

        public static extern void DrawRay(Vector3 from, Vector3 direction);

        public static extern void DrawWireSphere(Vector3 center, float radius);
    }

    public class Application
    {
        public static extern bool isPlaying { get; }
        public static extern string persistentDataPath { get; }
    }

    public class Debug
    {
        public static extern void Log(object message, Object context);

        public static extern void LogException(Exception exception, Object context);

        public static extern void LogError(object message, Object context);
    }

    public class Physics
    {
        public static extern void SyncTransforms();
    }

    public class Time
    {
        public static extern float deltaTime { get; }
    }

    public static class JsonUtility
    {
        public static extern T FromJson<T>(string json);
    }

    public abstract class PropertyAttribute : Attribute { }

    public class TooltipAttribute : PropertyAttribute
    {
        public extern TooltipAttribute(string tooltip);
    }

    public sealed class ContextMenu : Attribute
    {
        public extern ContextMenu(string itemName);
    }
}

namespace UnityEditor
{
    public class AssetPostprocessor { }

    public class SceneView
    {
        public static extern void RepaintAll();
    }
}
