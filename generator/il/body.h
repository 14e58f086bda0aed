// A method's code: instructions with labels in place of offsets, so that edits move nothing else.
#pragma once

#include "generator/il/opcodes.h"
#include "generator/il/pool.h"

#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

namespace jitquake::il {

/// The least room that an operand is given. IL size steers the inliner, so a program that spells
/// `ldc.i4 1` in five bytes keeps them.
enum class Width : std::uint8_t { Smallest, Byte, Full };

/// What the operand of `ldtoken` is.
enum class TokenKind : std::uint8_t { Type, Method, Field };

/// `op` is always a general form (`OpInfo::general`). By its `OperandKind`, `operand` is a number,
/// a float's bits, a variable's index, a `Label`, an index into `Body::switches`, a `MethodRefId`,
/// a `FieldRefId`, a `TypeId` (for `calli`, of a function pointer) or a `StringId`.
struct Instruction {
    Op op = Op::Nop;
    Width width = Width::Smallest;
    TokenKind token = TokenKind::Type;
    std::int64_t operand = 0;

    Instruction() = default;
    explicit Instruction(Op code, std::int64_t value = 0) : op(code), operand(value) {}
    template <class Id>
        requires std::is_enum_v<Id>
    Instruction(Op code, Id id) : op(code), operand(indexOf(id)) {}

    template <class Id> [[nodiscard]] Id as() const { return static_cast<Id>(operand); }
    bool operator==(const Instruction&) const = default;
};

/// The values are those of ECMA-335 II.25.4.6.
enum class HandlerKind : std::uint8_t { Catch = 0, Filter = 1, Finally = 2, Fault = 4 };

/// Ends are exclusive. Inner regions come before the ones around them.
struct ExceptionRegion {
    HandlerKind kind = HandlerKind::Catch;
    Label tryStart{};
    Label tryEnd{};
    Label handlerStart{};
    Label handlerEnd{};
    Label filterStart{}; ///< Of a `Filter`.
    TypeId caught{};     ///< Of a `Catch`.
};

struct Body {
    std::vector<Instruction> code;
    std::vector<TypeId> locals;
    bool zeroLocals = true;
    std::vector<std::vector<Label>> switches;
    std::vector<ExceptionRegion> regions;
    std::uint32_t labelCount = 0;
    /// As the source declared it. What is written is never less than the code needs.
    std::optional<std::uint16_t> declaredMaxStack;

    Label newLabel() { return static_cast<Label>(labelCount++); }
};

/// Calls `visit` with each label that `instruction` may jump to.
template <class Visit>
void forEachTarget(const Body& body, const Instruction& instruction, Visit visit) {
    const OperandKind kind = info(instruction.op).operand;
    if (kind == OperandKind::Target32) {
        visit(instruction.as<Label>());
    } else if (kind == OperandKind::Switch) {
        for (const Label target : body.switches[instruction.as<std::size_t>()]) {
            visit(target);
        }
    }
}

} // namespace jitquake::il
