using System;

// DataReader makes the export's classes by reflection. Unity's linker keeps them for any attribute of this name.
[assembly: Picket.Runtime.Core.Preserve]

namespace Picket.Runtime.Core
{
    [AttributeUsage(AttributeTargets.Assembly)]
    sealed class PreserveAttribute : Attribute { }
}
