#include "generator/pump/stage.h"

#include "generator/pump/multiply.h"
#include "generator/pump/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace jitquake::generator {
namespace {

using namespace il;

std::optional<Fragment> markedFragment(const Body& body) {
    std::vector<Mark> marks;
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < body.code.size(); ++index) {
        if (isMarker(body.code[index])) {
            marks.push_back(body.code[index].as<Mark>());
            places.push_back(index - places.size()); // As it will be without the markers.
        }
    }
    if (marks == std::vector{Mark::Begin, Mark::End}) {
        return Fragment{{places[0], places[1]}};
    }
    if (marks == std::vector{Mark::Begin, Mark::CoreBegin, Mark::CoreEnd, Mark::End}) {
        return Fragment{{places[0], places[3]}, CodeRange{places[1], places[2]}};
    }
    return std::nullopt;
}

/// An inlinee comes before its caller.
std::vector<std::pair<MethodId, Fragment>> markedFragments(const Module& module) {
    std::vector<std::pair<MethodId, Fragment>> found;
    forEachBody(module, [&](MethodId id, const Body& body) {
        if (const auto fragment = markedFragment(body)) {
            found.emplace_back(id, *fragment);
        }
    });
    return found;
}

/// An inlinee and its caller share `n` between them, which keeps the program smallest.
void multiplyMarked(Module& module, Style style, std::size_t n) {
    const auto fragments = markedFragments(module);
    for (std::size_t level = 0; level < fragments.size(); ++level) {
        const auto& [method, fragment] = fragments[level];
        const bool isLast = level + 1 == fragments.size();
        const auto copies = isLast ? n : static_cast<std::size_t>(std::sqrt(n));
        n = (n + copies / 2) / copies;
        std::erase_if(module.methods[method].body->code, isMarker);
        multiply(module, method, fragment, style, copies);
    }
}

void mark(Piece& piece, bool nests) {
    if (!nests) {
        std::erase_if(piece.body.code, isMarker);
    }
    piece.surround({marker(Mark::Begin)}, {marker(Mark::End)});
}

MethodRefId define(Module& module, Piece piece, Signature signature, std::uint16_t implFlags) {
    piece.body.code.emplace_back(Op::Ret);
    const MethodId method =
        module.define(piece.home, Method{.name = fmt::format("Pumped{}", module.methods.size()),
                                         .signature = std::move(signature),
                                         .flags = method_flag::isPublic | method_flag::isStatic,
                                         .implFlags = implFlags,
                                         .body = std::move(piece.body)});
    return module.methodRefs.intern({method, module.types.named(piece.home)});
}

/// Moves statements into a method that takes their variables, by reference those that they
/// change. Returns a call of it, which is the last instruction.
Piece outlineStatements(Module& module, Piece piece, std::uint16_t implFlags) {
    Piece call{.body = {.locals = piece.body.locals}, .home = piece.home};
    Signature signature;
    Code loads;
    Code stores;
    for (std::int64_t local = 0; local < std::ssize(call.body.locals); ++local) {
        const TypeId type = call.body.locals[static_cast<std::size_t>(local)];
        const bool isResult = piece.writes(local) && module.types[type].kind != TypeKind::ByRef;
        signature.parameters.push_back(isResult ? module.types.byRef(type) : type);
        call.body.code.emplace_back(isResult ? Op::Ldloca : Op::Ldloc, local);
        loads.emplace_back(Op::Ldarg, local);
        if (isResult) {
            loads.emplace_back(Op::Ldobj, type);
            stores.insert(stores.end(),
                          {Instruction(Op::Ldarg, local), Instruction(Op::Ldloc, local),
                           Instruction(Op::Stobj, type)});
        }
        loads.emplace_back(Op::Stloc, local);
    }
    piece.surround(loads, stores);
    call.body.code.emplace_back(Op::Call,
                                define(module, std::move(piece), std::move(signature), implFlags));
    return call;
}

/// Moves an expression into a forced inline. Its core becomes the first argument, which the JIT
/// puts in its place whole.
Piece outlineExpression(Module& module, Piece piece) {
    Instruction& core = piece.body.code[piece.placeOf(Mark::CoreBegin) + 1];
    Piece call{.body = {.code = {marker(Mark::CoreBegin), core, marker(Mark::CoreEnd)},
                        .locals = std::exchange(piece.body.locals, {})},
               .home = piece.home,
               .result = piece.result};
    core = Instruction(Op::Ldarg, 0);
    Signature signature{.result = *piece.result, .parameters = {*piece.result}};
    for (const TypeId type : call.body.locals) {
        call.body.code.emplace_back(Op::Ldloc, std::ssize(signature.parameters) - 1);
        signature.parameters.push_back(type);
    }
    for (Instruction& each : piece.body.code) {
        if (info(each.op).operand == OperandKind::Local16) {
            each = Instruction(each.op == Op::Ldloc   ? Op::Ldarg
                               : each.op == Op::Stloc ? Op::Starg
                                                      : Op::Ldarga,
                               each.operand + 1);
        }
    }
    call.body.code.emplace_back(Op::Call, define(module, std::move(piece), std::move(signature),
                                                 impl_flag::aggressiveInlining));
    return call;
}

void forceInlines(Module& module, const Piece& piece) {
    for (const Instruction& each : piece.body.code) {
        if (info(each.op).operand == OperandKind::Method) {
            Method& callee = module.methods[module.methodRefs[each.as<MethodRefId>()].method];
            callee.implFlags = callee.body ? impl_flag::aggressiveInlining : callee.implFlags;
        }
    }
}

void addSettings(Module& module, Piece& piece, Choices& choices, int count) {
    for (; count > 0; --count) {
        addSetting(module, piece, choices);
    }
}

/// What is drawn once for a fragment.
struct Plan {
    bool isExpression = false;
    bool nests = false;
    bool isInlined = false;
    Style style;

    explicit Plan(Choices& choices)
        : isExpression(choices.oneIn(5)), nests(isExpression || choices.oneIn(3)),
          isInlined(choices.oneIn(isExpression ? 2 : 4)) {
        // An inlinee may have only a few locals.
        style.locals = choices.among(
            {Locals::Shared, Locals::Rotated, isInlined ? Locals::Shared : Locals::Fresh});
        style.stepsConstants = choices.oneIn(2);
        style.jumpSeed = !isExpression && choices.oneIn(nests ? 8 : 3) ? choices.bits() : 0;
    }

    [[nodiscard]] std::string name() const {
        constexpr std::array locals{"", ", fresh locals", ", rotated locals"};
        return fmt::format("{} {}{}{}", nests ? "nest" : "repeat",
                           isExpression          ? "expression"
                           : style.jumpSeed != 0 ? "block graph"
                                                 : "statements",
                           isInlined ? ", inlined" : "",
                           locals[static_cast<std::size_t>(style.locals)]);
    }
};

/// Both return marked statements.
Piece stageExpression(Module& module, Piece piece, const Plan& plan) {
    mark(piece, true);
    if (plan.isInlined) {
        piece = outlineExpression(module, std::move(piece));
        mark(piece, true);
    }
    piece.body.code.emplace_back(Op::Stloc,
                                 piece.body.code[piece.placeOf(Mark::CoreBegin) + 1].operand);
    return piece;
}

Piece stageStatements(Module& module, Piece piece, const Plan& plan, Choices& choices) {
    addSettings(module, piece, choices, choices.among({0, plan.nests ? 1 : 0, 1, 2}));
    mark(piece, plan.nests);
    if (choices.oneIn(4)) {
        addCrossing(module, piece, choices);
    }
    if (plan.isInlined) {
        addSettings(module, piece, choices, choices.among({0, 0, 1}));
        piece = outlineStatements(module, std::move(piece), impl_flag::aggressiveInlining);
        mark(piece, false);
    }
    return piece;
}

} // namespace

std::optional<Pump> stageFragment(Module& module, Choices& choices) {
    const Plan plan(choices);
    std::optional<Piece> cut = cutPiece(module, choices, plan.isExpression);
    if (!cut) {
        return std::nullopt;
    }
    if (!choices.oneIn(3)) {
        tighten(*cut, choices);
    }
    if (choices.oneIn(4)) {
        forceInlines(module, *cut);
    }
    Piece piece = plan.isExpression ? stageExpression(module, std::move(*cut), plan)
                                    : stageStatements(module, std::move(*cut), plan, choices);
    addSettings(module, piece, choices, choices.between(0, 3));
    const Piece call = outlineStatements(module, std::move(piece), impl_flag::noInlining);
    return Pump{.name = plan.name(),
                .method = module.methodRefs[call.body.code.back().as<MethodRefId>()].method,
                .apply = [style = plan.style](Module& pumped,
                                              std::size_t n) { multiplyMarked(pumped, style, n); },
                .unit = std::max<std::size_t>(1, fragmentSizes(module).front())};
}

std::vector<std::size_t> fragmentSizes(const Module& module) {
    std::vector<std::size_t> sizes;
    for (const auto& [method, fragment] : markedFragments(module)) {
        const Code& code = module.methods[method].body->code;
        sizes.push_back(static_cast<std::size_t>(std::count_if(
            std::ranges::find(code, marker(Mark::Begin)),
            std::ranges::find(code, marker(Mark::End)),
            [](const Instruction& each) { return each.op != Op::Label && !isMarker(each); })));
    }
    return sizes;
}

} // namespace jitquake::generator
