// Makes a piece use fewer variables and operators.
#include "generator/pump/piece.h"

#include <algorithm>

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::array arithmetic{Op::Add,    Op::Sub,      Op::Mul,    Op::And,
                                Op::Or,     Op::Xor,      Op::Div,    Op::DivUn,
                                Op::Rem,    Op::RemUn,    Op::AddOvf, Op::AddOvfUn,
                                Op::SubOvf, Op::SubOvfUn, Op::MulOvf, Op::MulOvfUn};

bool isShift(Op op) { return op == Op::Shl || op == Op::Shr || op == Op::ShrUn; }

/// Small integers are `int32` on the stack, so an `int32` can stand in for each.
void widenSmallIntegers(Piece& piece) {
    for (const Instruction& each : piece.body.code) {
        if (each.op != Op::Ldloc) {
            continue;
        }
        TypeId& type = piece.body.locals[each.as<std::size_t>()];
        if (!std::ranges::contains(piece.body.code, Instruction(Op::Ldloca, each.operand))) {
            type = type >= primitive(TypeKind::Char) && type <= primitive(TypeKind::UInt32)
                       ? int32Type
                   : type == primitive(TypeKind::UInt64) ? int64Type
                                                         : type;
        }
    }
}

/// Each access takes one of `most` variables of its type.
void mergeVariables(Piece& piece, Choices& choices, std::size_t most) {
    std::map<TypeId, std::vector<std::int64_t>> kept;
    std::map<std::int64_t, std::int64_t> merged;
    for (Instruction& each : piece.body.code) {
        if (info(each.op).operand != OperandKind::Local16) {
            continue;
        }
        if (!merged.contains(each.operand)) {
            std::vector<std::int64_t>& peers = kept[piece.body.locals[each.as<std::size_t>()]];
            if (peers.size() < most) {
                peers.push_back(each.operand);
                merged[each.operand] = each.operand;
            } else {
                merged[each.operand] = choices.among(peers);
            }
        }
        each.operand = merged[each.operand];
    }
}

void unifyOperators(Piece& piece, Choices& choices) {
    // The first few are those that most analyses follow.
    const auto draw = [&] { return arithmetic[choices.below(choices.among({1U, 3U, 6U, 16U}))]; };
    const Op first = draw();
    const Op second = draw();
    Code& code = piece.body.code;
    for (std::size_t index = 0; index + 1 < code.size(); ++index) {
        if (std::ranges::contains(arithmetic, code[index].op) && !isShift(code[index + 1].op)) {
            code[index].op = choices.oneIn(2) ? first : second;
        }
    }
}

void constantsToVariables(Piece& piece, Choices& choices) {
    Code& code = piece.body.code;
    for (std::size_t index = 0; index + 2 < code.size(); ++index) {
        if ((code[index].op != Op::LdcI4 && code[index].op != Op::LdcI8) ||
            isShift(code[index + 1].op) || isShift(code[index + 2].op) || choices.oneIn(3)) {
            continue;
        }
        code[index] = Instruction(
            Op::Ldloc, piece.addLocal(code[index].op == Op::LdcI4 ? int32Type : int64Type));
    }
}

void dropUnusedVariables(Piece& piece) {
    const std::vector<TypeId> all = std::exchange(piece.body.locals, {});
    std::map<std::int64_t, std::int64_t> kept;
    for (Instruction& each : piece.body.code) {
        if (info(each.op).operand == OperandKind::Local16) {
            if (!kept.contains(each.operand)) {
                kept[each.operand] = piece.addLocal(all[each.as<std::size_t>()]);
            }
            each.operand = kept[each.operand];
        }
    }
}

} // namespace

void tighten(Piece& piece, Choices& choices) {
    widenSmallIntegers(piece);
    if (choices.oneIn(3)) {
        constantsToVariables(piece, choices);
    }
    if (choices.oneIn(2)) {
        unifyOperators(piece, choices);
    }
    mergeVariables(piece, choices, choices.among({1U, 2U, 2U, 3U, 4U}));
    dropUnusedVariables(piece);
}

} // namespace jitquake::generator
