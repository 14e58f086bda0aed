#include "harness/advise/retention_proof.h"

#include "harness/finding/plain_run.h"
#include "harness/finding/self_check.h"

namespace jitquake::harness {
namespace {

using namespace il;

constexpr std::size_t mostAllocationsTried = 8;
constexpr std::string_view alive = "the object is still alive";
constexpr std::string_view collected = "the object was collected";

constexpr std::string_view watcher = R"(
.class public abstract sealed SelfCheck extends [netstandard]System.Object {
  .field static class [netstandard]System.WeakReference watched

  .method public static void Watch(object target) noinlining {
    ldarg target
    newobj instance void [netstandard]System.WeakReference::.ctor(object)
    stsfld class [netstandard]System.WeakReference SelfCheck::watched
    ret
  }

  .method public static void Collect() noinlining {
    ldsfld class [netstandard]System.WeakReference SelfCheck::watched
    brfalse done
    call void [netstandard]System.GC::Collect()
    call class [netstandard]System.IO.TextWriter [netstandard]System.Console::get_Error()
    ldsfld class [netstandard]System.WeakReference SelfCheck::watched
    callvirt instance bool [netstandard]System.WeakReference::get_IsAlive()
    brtrue alive
    ldstr "the object was collected"
    br print
  alive:
    ldstr "the object is still alive"
  print:
    callvirt instance void [netstandard]System.IO.TextWriter::WriteLine(string)
  done:
    ret
  }
})";

Instruction callOfWatcher(Module& module, std::size_t index) {
    const ClassId owner = module.definitions.back();
    return {Op::Call, module.methodRefs.intern(
                          {module.classes[owner].methods[index], module.types.named(owner)})};
}

const Class* ownerOfCallee(const Module& module, const Instruction& call) {
    const auto owner = module.methods[module.methodRefs[call.as<MethodRefId>()].method].owner;
    return owner ? &module.classes[*owner] : nullptr;
}

bool allocates(const Module& module, const Instruction& instruction) {
    if (instruction.op != Op::Newobj) {
        return instruction.op == Op::Newarr || instruction.op == Op::Box;
    }
    const Class* owner = ownerOfCallee(module, instruction);
    return owner == nullptr || owner->category != Category::Value;
}

bool collects(const Module& module, const Instruction& instruction) {
    const Class* owner = instruction.op == Op::Call ? ownerOfCallee(module, instruction) : nullptr;
    return owner != nullptr && owner->nameSpace == "System" && owner->name == "GC";
}

/// `module` has the watcher as its last class. Nothing if it has no such allocation.
std::optional<Module> watching(Module module, std::size_t allocation, std::uint32_t seenBefore) {
    const Instruction watch = callOfWatcher(module, 0);
    const Instruction collect = callOfWatcher(module, 1);
    std::size_t allocations = 0;
    std::uint32_t row = 0;
    for (const MethodId id : module.definedMethods()) {
        ++row;
        Method& method = module.methods[id];
        if (!method.body || method.owner == module.definitions.back()) {
            continue;
        }
        std::vector<Instruction> code(row == (seenBefore & 0xFFFFFF) ? 1 : 0, collect);
        for (const Instruction& instruction : method.body->code) {
            if (seenBefore == 0 && collects(module, instruction)) {
                code.push_back(collect);
            }
            code.push_back(instruction);
            if (allocates(module, instruction) && allocations++ == allocation) {
                code.insert(code.end(), {Instruction(Op::Dup), watch});
                // The longer method must still be inlined, if it was.
                if ((method.implFlags & (impl_flag::noInlining | impl_flag::noOptimization)) == 0) {
                    method.implFlags |= impl_flag::aggressiveInlining;
                }
            }
        }
        method.body->code = std::move(code);
    }
    return allocation < allocations ? std::optional(std::move(module)) : std::nullopt;
}

} // namespace

void proveRetention(Finding& finding, const Advisory& advisory, const Invocation& invocation,
                    Deadline deadline) {
    const std::optional<Module> withWatcher = withCheckingClass(finding.repro, watcher);
    const auto firstSays = [&](const Finding& candidate, std::string_view words) {
        const std::optional<PlainRun> run = runPlain(candidate, invocation, deadline);
        const std::size_t first = run ? run->errors.find("the object ") : std::string::npos;
        return first != std::string::npos && run->errors.compare(first, words.size(), words) == 0;
    };
    for (std::size_t allocation = 0; withWatcher && allocation < mostAllocationsTried;
         ++allocation) {
        std::optional<Module> watched = watching(*withWatcher, allocation, advisory.seenBefore);
        if (!watched) {
            return;
        }
        Finding candidate = finding;
        candidate.repro = std::move(*watched);
        Finding control = candidate;
        for (const MethodId id : control.repro.definedMethods()) {
            std::uint16_t& flags = control.repro.methods[id].implFlags;
            flags = (flags & ~impl_flag::aggressiveInlining) | impl_flag::noInlining;
        }
        if (firstSays(candidate, alive) && firstSays(control, collected)) {
            finding = std::move(candidate);
            finding.evidence = "a weak reference shows that the object survives a forced "
                               "collection, and that it does not when nothing is inlined";
            finding.hasMargin = true;
            return;
        }
    }
}

} // namespace jitquake::harness
