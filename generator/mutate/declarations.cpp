// Mutators that change a type, an attribute or a prefix, and leave the logic as it is.
#include "generator/mutate/call_graph.h"
#include "generator/mutate/site.h"
#include "generator/numbers.h"

#include <algorithm>

namespace jitquake::generator {

using namespace il;

namespace {

constexpr std::uint16_t synchronized = 0x20;
constexpr std::uint16_t hints =
    impl_flag::noInlining | impl_flag::aggressiveInlining | impl_flag::aggressiveOptimization;
constexpr std::array narrowTypes{int8Type, uint8Type, int16Type, uint16Type,
                                 charType, int32Type, uint32Type};

/// Its own, or that of a method that it leads to.
MethodId drawMethod(Site& site) {
    std::vector<MethodId> methods{site.method};
    methods.append_range(methodsBehind(site.module, site.body().code));
    return site.choices.among(methods);
}

bool isTailPosition(Site& site, std::size_t index) {
    const Code& code = site.body().code;
    if ((code[index].op != Op::Call && code[index].op != Op::Callvirt) ||
        code[index + 1].op != Op::Ret) {
        return false;
    }
    const Method& caller = site.module.methods[site.method];
    const Signature& callee =
        site.module.methods[*methodNamedBy(site.module, code[index])].signature;
    // An address of the frame could reach the callee in many ways.
    return callee.result == caller.signature.result && (caller.implFlags & synchronized) == 0 &&
           !site.has({0, code.size()}, Op::Localloc) &&
           std::ranges::none_of(site.anatomy.slots,
                                [](const auto& each) { return each.second.isAddressed; });
}

} // namespace

bool changeType(Site& site) {
    std::vector<Slot> locals;
    for (const auto& [slot, use] : site.anatomy.slots) {
        if (!slot.isArgument && !use.isAddressed && !use.steers &&
            std::ranges::contains(narrowTypes, use.type) &&
            !site.has({0, use.extent.begin}, Op::Label)) {
            locals.push_back(slot);
        }
    }
    if (locals.empty()) {
        return false;
    }
    TypeId& type = site.body().locals[static_cast<std::size_t>(site.choices.among(locals).index)];
    return std::exchange(type, site.choices.among(narrowTypes)) != type;
}

bool changeAttribute(Site& site) {
    Method& method = site.module.methods[drawMethod(site)];
    const auto has = [&](Op op) {
        return std::ranges::count(method.body->code, op, &Instruction::op);
    };
    const std::uint16_t before = method.implFlags;
    if (site.choices.oneIn(6)) {
        if (has(Op::Localloc) + has(Op::Ldloca) > 0) {
            return false;
        }
        method.body->zeroLocals = !method.body->zeroLocals;
        return true;
    }
    if (site.choices.oneIn(8) && has(Op::Tail) + has(Op::Jmp) == 0 && method.name != ".ctor" &&
        method.owner != globalClass &&
        site.module.classes[*method.owner].category != Category::Value) {
        method.implFlags ^= synchronized;
    } else {
        method.implFlags &= ~hints;
        method.implFlags |= site.choices.among<std::uint16_t>(
            {0, impl_flag::noInlining, impl_flag::aggressiveInlining, impl_flag::aggressiveInlining,
             impl_flag::aggressiveOptimization});
    }
    return method.implFlags != before;
}

/// The same code then meets each optimization as one large method.
bool inlineCallees(Site& site) {
    bool isChanged = false;
    for (const MethodId id : methodsBehind(site.module, site.body().code)) {
        std::uint16_t& flags = site.module.methods[id].implFlags;
        if (id != site.method && (flags & impl_flag::noOptimization) == 0) {
            isChanged |= (flags & hints) != impl_flag::aggressiveInlining;
            flags = (flags & ~hints) | impl_flag::aggressiveInlining;
        }
    }
    return isChanged;
}

bool addPrefix(Site& site) {
    const Code& code = site.body().code;
    const auto isIndirect = [&](std::size_t at) {
        const std::string_view name = info(code[at].op).mnemonic.substr(2);
        return name.starts_with("ind") || name == "fld" || name == "obj";
    };
    const auto index = site.drawInstruction([&](std::size_t at) {
        const Op op = code[at].op;
        return op != Op::Label && at > 0 && info(code[at - 1].op).flow != Flow::Prefix &&
               (isIndirect(at) || op == Op::Ldsfld || op == Op::Stsfld || isTailPosition(site, at));
    });
    if (!index) {
        return false;
    }
    const bool isUnaligned = isIndirect(*index) && site.choices.oneIn(3);
    site.insert(*index, {isTailPosition(site, *index) ? Instruction(Op::Tail)
                         : isUnaligned                ? Instruction(Op::Unaligned, 1)
                                                      : Instruction(Op::Volatile)});
    return true;
}

} // namespace jitquake::generator
