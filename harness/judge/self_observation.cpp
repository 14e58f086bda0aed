#include "harness/judge/self_observation.h"

namespace jitquake::harness {
namespace {

struct Observer {
    Observable what;
    std::string_view prefix;
};

constexpr std::array<Observer, 13> observers{{
    {Observable::StackFrames, "System.Diagnostics.StackFrame::"},
    {Observable::StackFrames, "System.Diagnostics.StackTrace::Get"},
    {Observable::StackFrames, "System.Diagnostics.StackTrace::get_"},
    {Observable::StackFrames, "System.Exception::get_TargetSite"},
    {Observable::StackFrames, "System.Reflection.Assembly::GetCallingAssembly"},
    {Observable::ObjectLifetimes, "System.WeakReference"},
    {Observable::ObjectLifetimes, "System.GC::WaitForPendingFinalizers"},
    {Observable::ObjectLifetimes, "System.GC::Get"},
    {Observable::ObjectLifetimes, "System.GC::CollectionCount"},
    {Observable::Threads, "System.Threading.Thread::Start"},
    {Observable::Threads, "System.Threading.ThreadPool::"},
    {Observable::Threads, "System.Threading.Timer::"},
    {Observable::Threads, "System.Threading.Tasks."},
}};

} // namespace

std::string observerOf(const il::Module& module, Observable what) {
    for (std::size_t index = 0; index < module.methods.size(); ++index) {
        const il::Method& method = module.methods[static_cast<il::MethodId>(index)];
        if (!method.isReference || !method.owner) {
            continue;
        }
        const il::Class& owner = module.classes[*method.owner];
        std::string name = owner.nameSpace + "." + owner.name + "::" + method.name;
        for (const Observer& observer : observers) {
            if (observer.what == what && name.starts_with(observer.prefix)) {
                return name;
            }
        }
    }
    return "";
}

} // namespace jitquake::harness
