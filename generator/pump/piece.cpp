#include "generator/pump/piece.h"

#include "generator/edit/slot.h"
#include "generator/pump/seams.h"

#include <algorithm>

namespace jitquake::generator {
namespace {

using namespace il;

constexpr int longestDraw = 120;
constexpr std::size_t longestPiece = 400;

/// A method is as likely as it is long.
std::optional<MethodId> drawMethod(const Module& module, Choices& choices) {
    std::optional<MethodId> drawn;
    std::size_t total = 0;
    forEachBody(module, [&](MethodId id, const Body& body) {
        const Method& method = module.methods[id];
        if ((method.implFlags & impl_flag::noOptimization) != 0 || body.code.empty() ||
            !method.genericParameters.empty() ||
            !module.classes[*method.owner].genericParameters.empty()) {
            return;
        }
        const std::size_t weight = std::min(body.code.size(), longestPiece);
        total += weight;
        drawn = choices.below(total) < weight ? id : drawn;
    });
    return drawn;
}

bool isPlainLoad(Op op) {
    return op == Op::Ldloc || op == Op::Ldarg || op == Op::Ldsfld || op == Op::LdcI4 ||
           op == Op::LdcI8 || op == Op::LdcR8;
}

class Cutter {
  public:
    Cutter(Module& module, MethodId method, Choices& choices)
        : module_(module), method_(method), seams_(module, method), choices_(choices),
          piece_{.home = *module.methods[method].owner} {
        piece_.body.labelCount = seams_.body.labelCount;
    }

    std::optional<Piece> cut(bool isExpression) && {
        const std::size_t size = seams_.body.code.size();
        const std::size_t begin = choices_.below(size);
        const auto length =
            static_cast<std::size_t>(isExpression ? 1 : choices_.scaled(2, longestDraw));
        range_ = seams_.widened({begin, std::min(size, begin + length)},
                                !isExpression && choices_.oneIn(2));
        const auto core = isExpression ? drawOperand() : drawSeam();
        if (!core || range_.size() > longestPiece) {
            return std::nullopt;
        }
        copyCode(*core, isExpression ? std::vector<bool>(size) : drawOmissions());
        std::ranges::copy_if(seams_.body.regions, std::back_inserter(piece_.body.regions),
                             [&](const ExceptionRegion& region) {
                                 const CodeRange extent = seams_.extentOf(region);
                                 return extent.begin >= range_.begin && extent.end <= range_.end;
                             });
        return std::move(piece_);
    }

  private:
    template <class Suits> std::optional<std::size_t> drawPlace(Suits suits) {
        std::vector<std::size_t> places;
        for (std::size_t index = range_.begin; index < range_.end; ++index) {
            if (seams_.body.code[index].op != Op::Label && suits(index)) {
                places.push_back(index);
            }
        }
        return places.empty() ? std::nullopt : std::optional(choices_.among(places));
    }

    std::optional<CodeRange> drawSeam() {
        const auto place = drawPlace([&](std::size_t index) { return seams_.isSeam(index); });
        return place ? std::optional(CodeRange{*place, *place}) : std::nullopt;
    }

    /// Also shortens the range to the last value that its statement computes.
    std::optional<CodeRange> drawOperand() {
        const auto stackAt = [&](std::size_t index) {
            return seams_.shape.stackBefore(index).value_or(std::vector<TypeId>());
        };
        do {
            --range_.end;
        } while (range_.size() > 0 && stackAt(range_.end).size() != 1);
        if (range_.size() < 2) {
            return std::nullopt;
        }
        piece_.result = stackAt(range_.end).back();
        const auto place = drawPlace([&](std::size_t index) {
            return isPlainLoad(seams_.body.code[index].op) && !stackAt(index + 1).empty() &&
                   stackAt(index + 1).back() == piece_.result;
        });
        return place ? std::optional(CodeRange{*place, *place + 1}) : std::nullopt;
    }

    /// Leaves out none, half or all of the statements that do not steer control.
    std::vector<bool> drawOmissions() {
        std::vector<bool> isOmitted(seams_.body.code.size());
        const std::uint64_t halves = choices_.among({0U, 0U, 0U, 1U, 1U, 2U});
        for (const CodeRange statement : seams_.shape.statements()) {
            const auto code =
                std::span(seams_.body.code).subspan(statement.begin, statement.size());
            if (choices_.below(2) < halves && std::ranges::all_of(code, [](const auto& each) {
                    return each.op != Op::Label && info(each.op).flow <= Flow::Prefix;
                })) {
                std::fill_n(isOmitted.begin() + static_cast<std::ptrdiff_t>(statement.begin),
                            statement.size(), true);
            }
        }
        return isOmitted;
    }

    void copyCode(CodeRange core, const std::vector<bool>& isOmitted) {
        Code& code = piece_.body.code;
        start_ = piece_.body.newLabel();
        end_ = piece_.body.newLabel();
        code.emplace_back(Op::Label, start_);
        for (std::size_t index = range_.begin; index < range_.end; ++index) {
            if (index == core.begin) {
                code.push_back(marker(Mark::CoreBegin));
                if (core.size() > 0) {
                    code.emplace_back(Op::Ldloc, piece_.addLocal(*piece_.result));
                }
                code.push_back(marker(Mark::CoreEnd));
            }
            if (!isOmitted[index] && (index < core.begin || index >= core.end)) {
                copy(seams_.body.code[index]);
            }
        }
        code.emplace_back(Op::Label, end_);
    }

    void copy(Instruction instruction) {
        const OperandKind kind = info(instruction.op).operand;
        if (Slot::of(instruction)) {
            instruction = asLocal(instruction);
        } else if (kind == OperandKind::Target32) {
            instruction.operand = indexOf(inside(instruction.as<Label>()));
        } else if (kind == OperandKind::Switch) {
            std::vector<Label> targets = seams_.body.switches[instruction.as<std::size_t>()];
            for (Label& target : targets) {
                target = inside(target);
            }
            instruction.operand = std::ssize(piece_.body.switches);
            piece_.body.switches.push_back(std::move(targets));
        } else if (instruction.op == Op::Ret) {
            instruction = Instruction(Op::Leave, end_);
        }
        if (instruction.op != Op::Tail) {
            piece_.body.code.push_back(instruction);
        }
    }

    [[nodiscard]] Label inside(Label target) const {
        const std::size_t place = seams_.placeOf(target);
        return place < range_.begin ? start_ : place >= range_.end ? end_ : target;
    }

    Instruction asLocal(const Instruction& access) {
        const auto [local, isNew] = locals_.try_emplace(*Slot::of(access));
        if (isNew) {
            local->second = Slot::addLocal(
                piece_.body, unmodified(module_.types, typeOfSlot(module_, method_, local->first)));
        }
        return local->second.like(access);
    }

    Module& module_;
    MethodId method_;
    Seams seams_;
    Choices& choices_;
    Piece piece_;
    CodeRange range_;
    Label start_{};
    Label end_{};
    std::map<Slot, Slot> locals_;
};

} // namespace

std::int64_t Piece::addLocal(TypeId type) { return Slot::addLocal(body, type).index; }

void Piece::insert(std::size_t place, const Code& code) {
    body.code.insert(body.code.begin() + static_cast<std::ptrdiff_t>(place), code.begin(),
                     code.end());
}

void Piece::surround(const Code& before, const Code& after) {
    insert(body.code.size(), after);
    insert(0, before);
}

std::size_t Piece::placeOf(Mark mark) const {
    return static_cast<std::size_t>(std::ranges::find(body.code, marker(mark)) - body.code.begin());
}

bool Piece::writes(std::int64_t local) const {
    return std::ranges::any_of(body.code, [&](const Instruction& each) {
        return (each.op == Op::Stloc || each.op == Op::Ldloca) && each.operand == local;
    });
}

std::optional<Piece> cutPiece(Module& module, Choices& choices, bool isExpression) {
    const std::optional<MethodId> method = drawMethod(module, choices);
    return method ? Cutter(module, *method, choices).cut(isExpression) : std::nullopt;
}

} // namespace jitquake::generator
