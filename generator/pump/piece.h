// Code that is cut out of a program, and can stand in any method.
#pragma once

#include "generator/choices.h"
#include "generator/edit/draft.h"

namespace jitquake::generator {

/// Operands of `nop`. They keep a fragment's bounds while the code around them is edited.
enum class Mark : std::uint8_t { None, Begin, CoreBegin, CoreEnd, End };

inline il::Instruction marker(Mark mark) {
    return il::Instruction(il::Op::Nop, static_cast<std::int64_t>(mark));
}
inline bool isMarker(const il::Instruction& instruction) {
    return instruction.op == il::Op::Nop && instruction.operand != 0;
}

/// All its variables are locals, no jump leads out, and its core is marked: a place between two
/// statements, or in an expression an operand of the result's type.
struct Piece {
    il::Body body;
    il::ClassId home{};               ///< Where it may use what it names.
    std::optional<il::TypeId> result; ///< Of an expression.

    std::int64_t addLocal(il::TypeId type);
    void insert(std::size_t place, const Code& code);
    void surround(const Code& before, const Code& after);
    [[nodiscard]] std::size_t placeOf(Mark mark) const;
    [[nodiscard]] bool writes(std::int64_t local) const;
};

/// Nothing if the place that was drawn has no such code.
std::optional<Piece> cutPiece(il::Module& module, Choices& choices, bool isExpression);

/// Makes it use fewer variables and operators, since analyses go deepest where all code depends on
/// all that came before, in ways that they understand.
void tighten(Piece& piece, Choices& choices);

} // namespace jitquake::generator
