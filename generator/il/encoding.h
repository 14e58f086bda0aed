// Chooses each instruction's encoding. The writer and the printer share it, so that assembling the
// printed text gives the same IL bytes.
#pragma once

#include "generator/il/module.h"

#include <cstdint>
#include <vector>

namespace jitquake::il {

struct EncodedBody {
    std::vector<Op> forms;                   ///< Per instruction, such as `ldloc.0` for `ldloc`.
    std::vector<std::uint32_t> labelOffsets; ///< Per label.
    std::uint32_t size = 0;
    std::uint16_t maxStack = 0;
};

/// `method` must have a body. Throws `FormatError` if it uses a label that is not placed.
EncodedBody encodeBody(const Module& module, const Method& method);

/// The model's instruction for opcode `form`, which keeps that form's width.
Instruction generalize(Op form, std::int64_t operand);

/// In bytes. For a `switch`, that of its count of targets.
std::uint32_t operandSize(OperandKind kind);

/// What the operand of an `ldtoken` is encoded as.
constexpr OperandKind operandKindOf(TokenKind kind) {
    if (kind == TokenKind::Type) {
        return OperandKind::Type;
    }
    return kind == TokenKind::Method ? OperandKind::Method : OperandKind::Field;
}

} // namespace jitquake::il
