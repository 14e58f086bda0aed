// missed-inline: the JIT found out which override a virtual call goes to, but too late to inline
// it.
#include "generator/il/image/writer.h"
#include "harness/advise/oracle.h"

#include <fmt/format.h>

#include <set>

namespace jitquake::harness {
namespace {

using jit::InlineSite;
using jit::InspectedCompilation;

/// Each trial is a compilation, and one advisory says as much as many.
constexpr int mostTrials = 8;

std::string_view ownName(std::string_view method) {
    return method.substr(method.find_last_of(":.") + 1); // An explicit override has a prefix.
}

/// The JIT gave up on a virtual call of that name, and never weighed this very method.
bool wasNeverWeighed(const InspectedCompilation& compilation, const std::string& target) {
    const auto isVirtualCall = [&](const InlineSite& site) {
        return site.wasVirtual() && ownName(site.callee) == ownName(target);
    };
    const auto isRefusal = [&](const InlineSite& site) {
        return site.callee == target && site.outcome != jit::InlineOutcome::Inlined &&
               !site.wasVirtual();
    };
    return std::ranges::any_of(compilation.sites, isVirtualCall) &&
           std::ranges::none_of(compilation.sites, isRefusal);
}

/// How `call` would name `target`. Nothing if that is no override of what it calls.
std::optional<il::MethodRefId> directReference(il::Module& module, const il::MethodRef& call,
                                               il::MethodId target) {
    const il::Method& called = module.methods[call.method];
    const il::Method& method = module.methods[target];
    if (ownName(called.name) != ownName(method.name) ||
        called.signature.parameters.size() != method.signature.parameters.size() ||
        called.signature.genericArity != method.signature.genericArity) {
        return std::nullopt;
    }
    std::vector<il::TypeId> arguments = module.types[call.owner].parts;
    // If the class has other parameters than its base, which arguments it has is not known here.
    if (const std::size_t arity = module.classes[*method.owner].genericParameters.size();
        arity != arguments.size()) {
        arguments.assign(arity, il::objectType);
    }
    return module.methodRefs.intern(
        {target, module.types.named(*method.owner, arguments), call.typeArguments});
}

/// The program with `call target` for each virtual call that may go there. It must never run.
il::Module withDirectCalls(il::Module module, il::MethodId target) {
    for (const il::MethodId id : module.definedMethods()) {
        if (!module.methods[id].body) {
            continue;
        }
        il::Op previous = il::Op::Nop;
        for (il::Instruction& instruction : module.methods[id].body->code) {
            if (instruction.op == il::Op::Callvirt && previous != il::Op::Constrained) {
                const il::MethodRef call = module.methodRefs[instruction.as<il::MethodRefId>()];
                if (const auto direct = directReference(module, call, target)) {
                    instruction = {il::Op::Call, *direct};
                }
            }
            previous = instruction.op;
        }
    }
    return module;
}

std::uint32_t rowInImage(const il::Module& module, il::MethodId method) {
    std::vector<il::MethodId> rows;
    for (const il::ClassId id : il::classesInImageOrder(module)) {
        rows.append_range(module.classes[id].methods);
    }
    return static_cast<std::uint32_t>(std::ranges::find(rows, method) - rows.begin() + 1);
}

bool isInlinedWhenDirect(Subject& subject, const InspectedCompilation& compilation,
                         const jit::MethodInfo& target) {
    const auto inlines = [&](const InspectedCompilation& each, std::ptrdiff_t moreThan) {
        return std::ranges::count(each.inlined, target.name) > moreThan;
    };
    const ProgramIndex& program = subject.program();
    const auto method = program.find(target);
    if (!method) {
        return std::ranges::any_of(subject.inspection().compilations,
                                   [&](const auto& each) { return inlines(each, 0); });
    }
    if ((program.module.methods[*method].flags & il::method_flag::isVirtual) == 0) {
        return false;
    }
    const il::Module twin = withDirectCalls(program.module, *method);
    const std::uint32_t row =
        rowInImage(twin, *program.find(subject.inspection().method(compilation.root)));
    const jit::Inspection direct = subject.inspectCompiling(il::writeImage(twin), {row, row});
    return std::ranges::any_of(direct.compilations, [&](const InspectedCompilation& each) {
        return inlines(each, std::ranges::count(compilation.inlined, target.name));
    });
}

} // namespace

OracleResult checkMissedInline(Subject& subject) {
    const jit::Inspection& inspection = subject.inspection();
    int trials = 0;
    for (const InspectedCompilation& compilation : inspection.compilations) {
        const jit::MethodInfo& root = inspection.method(compilation.root);
        std::set<std::uint64_t> tried;
        for (const jit::DirectCall& call : compilation.code.calls) {
            const jit::MethodInfo& target = inspection.method(call.target);
            if (!root.inProgram || !tried.insert(target.definition).second ||
                !wasNeverWeighed(compilation, target.name) ||
                (target.inProgram && ++trials > mostTrials) ||
                !isInlinedWhenDirect(subject, compilation, target)) {
                continue;
            }
            return {{{.signature = "missed-inline",
                      .method = root.name,
                      .inlinee = target.name,
                      .text = fmt::format("{} devirtualizes a call to {} (at offset {:#x} of its "
                                          "code) but does not inline it, as it does a direct call",
                                          root.name, target.name, call.offset)}}};
        }
    }
    return {};
}

} // namespace jitquake::harness
