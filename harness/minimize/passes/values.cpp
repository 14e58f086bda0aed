// Passes that bring a value to where it matters by a shorter way. Wrong code needs particular
// values, for which a zero will seldom do.
#include "generator/edit/call_sites.h"
#include "harness/minimize/pass.h"

namespace jitquake::harness {
namespace {

using namespace il;

constexpr std::size_t mostStandIns = 4;

std::vector<std::size_t> placesOf(const Body& body, Op op, std::int64_t operand) {
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < body.code.size(); ++index) {
        if (body.code[index].op == op && body.code[index].operand == operand) {
            places.push_back(index);
        }
    }
    return places;
}

Code codeIn(const Body& body, CodeRange range) {
    const auto part = std::span(body.code).subspan(range.begin, range.size());
    return {part.begin(), part.end()};
}

/// It means the same in any method.
bool isClosed(const Code& code) {
    return std::ranges::none_of(code, [](const Instruction& each) {
        const OperandKind kind = info(each.op).operand;
        return kind == OperandKind::Argument16 || kind == OperandKind::Local16 ||
               each.op == Op::Dup || each.op == Op::Label || info(each.op).flow != Flow::Next;
    });
}

/// Short code that pushes a value of `type`, other than its zero.
std::vector<Code> standInsFor(const Module& module, const Method& method, TypeId type) {
    std::vector<Code> found;
    const std::vector<TypeId>& parameters = method.signature.parameters;
    for (std::size_t index = 0; index < parameters.size() && found.size() < 2; ++index) {
        if (parameters[index] == type) {
            found.push_back({Instruction(Op::Ldarg, static_cast<std::int64_t>(index) +
                                                        (method.signature.hasThis() ? 1 : 0))});
        }
    }
    const Type& plain = module.types[type];
    if (type == int32Type || type == int64Type) {
        for (const int value : {1, -1}) {
            found.push_back({Instruction(type == int32Type ? Op::LdcI4 : Op::LdcI8, value)});
        }
    } else if (plain.kind == TypeKind::Vector) {
        for (const int length : {1, 16}) {
            found.push_back({Instruction(Op::LdcI4, length), {Op::Newarr, plain.parts.front()}});
        }
    }
    found.resize(std::min(found.size(), mostStandIns));
    return found;
}

} // namespace

/// Replaces an expression by a parameter, a small constant or a new array.
std::vector<Edit> standInForExpressions(Module& module) {
    std::vector<Edit> edits;
    forEachShape(module, [&](MethodId id, const CodeShape& shape) {
        const Method& method = module.methods[id];
        // The outermost last, since edits are tried from the last.
        for (std::size_t end = 1; end < shape.size(); ++end) {
            const auto range = shape.expressionBefore(end);
            if (!range) {
                continue;
            }
            const std::size_t weight =
                range->size() + (method.body->code[end - 1].op == Op::Call ? 2 : 0);
            for (const Code& code : standInsFor(module, method, shape.stackBefore(end)->back())) {
                if (code.size() < weight) {
                    edits.push_back(replacing(id, *range, code));
                }
            }
        }
    });
    return edits;
}

/// Moves the argument of a method's only call to the places that read it.
std::vector<Edit> forwardArguments(Module& module) {
    std::vector<Edit> edits;
    for (const auto& [callee, sites] : generator::directCalls(module)) {
        if (sites.size() != 1 || sites.front().caller == callee) {
            continue;
        }
        const Method& method = module.methods[callee];
        const CodeShape shape(module, sites.front().caller);
        std::optional<CodeRange> range = shape.expressionBefore(sites.front().index);
        for (auto parameter = std::ssize(method.signature.parameters); range && parameter-- > 0;
             range = shape.expressionBefore(range->begin)) {
            const Code value = codeIn(*module.methods[sites.front().caller].body, *range);
            const auto reads =
                placesOf(*method.body, Op::Ldarg, parameter + (method.signature.hasThis() ? 1 : 0));
            if (!reads.empty() && isClosed(value) && (value.size() == 1 || reads.size() == 1)) {
                edits.emplace_back([=, id = callee](Draft& draft) {
                    for (const std::size_t read : reads) {
                        draft.replace(id, {read, read + 1}, value);
                    }
                });
            }
        }
    }
    return edits;
}

/// Moves the value of a local that is written once to the places that read it.
std::vector<Edit> forwardLocals(Module& module) {
    std::vector<Edit> edits;
    forEachShape(module, [&](MethodId id, const CodeShape& shape) {
        const Body& body = *module.methods[id].body;
        for (std::int64_t local = 0; local < std::ssize(body.locals); ++local) {
            const auto writes = placesOf(body, Op::Stloc, local);
            const auto reads = placesOf(body, Op::Ldloc, local);
            const auto range =
                writes.size() == 1 ? shape.expressionBefore(writes.front()) : std::nullopt;
            if (!range || reads.empty() || (range->size() > 1 && reads.size() > 1) ||
                !placesOf(body, Op::Ldloca, local).empty()) {
                continue;
            }
            edits.emplace_back([=, value = codeIn(body, *range)](Draft& draft) {
                if (draft.replace(id, {range->begin, range->end + 1})) {
                    for (const std::size_t read : reads) {
                        draft.replace(id, {read, read + 1}, value);
                    }
                }
            });
        }
    });
    return edits;
}

/// Returns an integer in place of storing it, which leaves all later code unreachable.
std::vector<Edit> returnEarly(Module& module) {
    std::vector<Edit> edits;
    forEachShape(module, [&](MethodId id, const CodeShape& shape) {
        const Method& method = module.methods[id];
        const TypeId result = method.signature.result;
        if ((result != int32Type && result != int64Type) || id == module.entryPoint) {
            return;
        }
        // The earliest last, since edits are tried from the last.
        for (std::size_t index = shape.size(); index-- > 0;) {
            const Op op = method.body->code[index].op;
            const StackTypes& stack = shape.stackBefore(index);
            if ((op != Op::Stloc && op != Op::Starg && op != Op::Stsfld) || !stack ||
                stack->size() != 1 || (stack->back() != int32Type && stack->back() != int64Type)) {
                continue;
            }
            Code code{Instruction(Op::Ret)};
            if (stack->back() != result) {
                code.emplace(code.begin(), result == int32Type ? Op::ConvI4 : Op::ConvI8);
            }
            edits.push_back(replacing(id, {index, index + 1}, code));
        }
    });
    return edits;
}

} // namespace jitquake::harness
