// Short forms, branch relaxation and the depth of the stack.
#include "generator/il/encoding.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace jitquake::il {
namespace {

constexpr std::uint32_t unplaced = ~0U;
constexpr int lowestImplied = -1;
constexpr int highestImplied = 8;

/// The size of an opcode, and the forms that may stand for it. A missing form is the opcode itself.
struct Spelling {
    std::uint8_t size = 0;
    OperandKind operand = OperandKind::None;
    Op byteForm = Op::Label;
    std::array<Op, highestImplied - lowestImplied + 1> impliedForms{};
};

class Spellings {
  public:
    Spellings() {
        for (const OpInfo& each : allOpcodes()) {
            Spelling& spelling = at(each.op);
            spelling.size = (each.encoding > 0xFF ? 2 : 1) + operandSize(each.operand);
            spelling.operand = each.operand;
            spelling.byteForm = each.op;
            spelling.impliedForms.fill(each.op);
        }
        for (const OpInfo& each : allOpcodes()) {
            if (each.general == each.op) {
                continue;
            }
            if (each.operand == OperandKind::None) {
                at(each.general).impliedForms.at(each.impliedOperand - lowestImplied) = each.op;
            } else {
                at(each.general).byteForm = each.op;
            }
        }
    }

    const Spelling& operator[](Op op) const { return table_[std::to_underlying(op)]; }

    /// A branch gets its short form, whatever its distance.
    [[nodiscard]] Op narrowest(const Instruction& instruction) const {
        const Spelling& spelling = (*this)[instruction.op];
        if (spelling.byteForm == instruction.op || instruction.width == Width::Full) {
            return instruction.op;
        }
        if (spelling.operand == OperandKind::Target32) {
            return spelling.byteForm;
        }
        const auto value = static_cast<std::int32_t>(instruction.operand);
        if (instruction.width == Width::Smallest && value >= lowestImplied &&
            value <= highestImplied) {
            const Op implied = spelling.impliedForms[value - lowestImplied];
            if (implied != instruction.op) {
                return implied;
            }
        }
        const bool fits = spelling.operand == OperandKind::Int32
                              ? std::in_range<std::int8_t>(value)
                              : std::in_range<std::uint8_t>(value);
        return fits ? spelling.byteForm : instruction.op;
    }

  private:
    Spelling& at(Op op) { return table_.at(std::to_underlying(op)); }

    std::array<Spelling, static_cast<std::size_t>(Op::Label) + 1> table_{};
};

const Spellings& spellings() {
    static const Spellings table;
    return table;
}

class Encoder {
  public:
    Encoder(const Module& module, const Method& method)
        : module_(module), method_(method), body_(*method.body),
          places_(body_.labelCount, unplaced) {}

    EncodedBody run() && {
        chooseForms();
        measure();
        checkRegions();
        if (widenFarBranches()) {
            measure();
        }
        const int depth = deepestStack();
        if (!std::in_range<std::uint16_t>(depth)) {
            refuse("needs a stack of more than 65535 values");
        }
        result_.maxStack =
            std::max(static_cast<std::uint16_t>(depth), body_.declaredMaxStack.value_or(0));
        return std::move(result_);
    }

  private:
    /// Offsets are those of the first layout, in which every branch that may be short is.
    struct ShortBranch {
        std::uint32_t instruction = 0;
        std::int64_t end = 0;
        std::int64_t target = 0;
        std::int64_t distance = 0;
    };

    [[noreturn]] void refuse(std::string_view cause) const {
        throw FormatError(fmt::format("method '{}' {}", method_.name, cause));
    }

    void requirePlaced(Label label) const {
        if (indexOf(label) >= places_.size() || places_[indexOf(label)] == unplaced) {
            refuse("uses a label that is not placed");
        }
    }

    [[nodiscard]] std::uint32_t placeOf(Label label) const {
        requirePlaced(label);
        return places_[indexOf(label)];
    }

    void chooseForms() {
        result_.forms.resize(body_.code.size());
        result_.labelOffsets.resize(body_.labelCount);
        for (std::uint32_t index = 0; index < body_.code.size(); ++index) {
            const Instruction& instruction = body_.code[index];
            result_.forms[index] = spellings_.narrowest(instruction);
            if (instruction.op != Op::Label) {
                continue;
            }
            const auto label = instruction.as<std::size_t>();
            if (label >= places_.size() || places_[label] != unplaced) {
                refuse("places a label twice, or one that it never made");
            }
            places_[label] = index;
        }
    }

    void checkRegions() const {
        for (const ExceptionRegion& region : body_.regions) {
            requirePlaced(region.tryStart);
            requirePlaced(region.tryEnd);
            requirePlaced(region.handlerEnd);
        }
    }

    void measure() {
        branches_.clear();
        std::int64_t offset = 0;
        for (std::uint32_t index = 0; index < body_.code.size(); ++index) {
            const Instruction& instruction = body_.code[index];
            const Spelling& spelling = spellings_[result_.forms[index]];
            offset += spelling.size;
            if (instruction.op == Op::Label) {
                result_.labelOffsets[instruction.as<std::size_t>()] = offset;
            } else if (spelling.operand == OperandKind::Target8) {
                branches_.push_back({.instruction = index, .end = offset});
            } else if (spelling.operand == OperandKind::Switch) {
                offset += 4 * std::ssize(body_.switches[instruction.as<std::size_t>()]);
            }
        }
        if (!std::in_range<std::int32_t>(offset)) {
            refuse("has more than 2 GiB of code");
        }
        result_.size = static_cast<std::uint32_t>(offset);
    }

    /// Widening a branch can push only its near neighbours out of range, so the work is linear.
    bool widenFarBranches() {
        std::vector<std::size_t> widened;
        const auto widenIfFar = [&](std::size_t index) {
            const ShortBranch& branch = branches_[index];
            const Op general = body_.code[branch.instruction].op;
            if (!std::in_range<std::int8_t>(branch.distance) &&
                std::exchange(result_.forms[branch.instruction], general) != general) {
                widened.push_back(index);
            }
        };
        for (std::size_t index = 0; index < branches_.size(); ++index) {
            ShortBranch& branch = branches_[index];
            const auto label = body_.code[branch.instruction].as<Label>();
            requirePlaced(label);
            branch.target = result_.labelOffsets[indexOf(label)];
            branch.distance = branch.target - branch.end;
            widenIfFar(index);
        }
        constexpr int growth = 3;
        constexpr int reach = 128;
        const bool changed = !widened.empty();
        while (!widened.empty()) {
            const std::size_t grown = widened.back();
            widened.pop_back();
            const std::int64_t end = branches_[grown].end;
            for (std::size_t i = grown; i > 0 && end - branches_[i - 1].end <= reach; --i) {
                if (branches_[i - 1].target >= end) {
                    branches_[i - 1].distance += growth;
                    widenIfFar(i - 1);
                }
            }
            for (auto i = grown + 1; i < branches_.size() && branches_[i].end - end <= reach; ++i) {
                if (branches_[i].target < end) {
                    branches_[i].distance -= growth;
                    widenIfFar(i);
                }
            }
        }
        return changed;
    }

    /// Follows the flow, since a backward branch may carry values. Dead code starts empty.
    int deepestStack() {
        seen_.resize(body_.code.size());
        for (const ExceptionRegion& region : body_.regions) {
            const bool isFilter = region.kind == HandlerKind::Filter;
            const bool getsException = isFilter || region.kind == HandlerKind::Catch;
            pending_.emplace_back(placeOf(region.handlerStart), getsException ? 1 : 0);
            if (isFilter) {
                pending_.emplace_back(placeOf(region.filterStart), 1);
            }
        }
        int deepest = 0;
        for (std::uint32_t start = 0; start < seen_.size(); ++start) {
            if (seen_[start] == 0) {
                pending_.emplace_back(start, 0);
            }
            while (!pending_.empty()) {
                const auto [index, depth] = pending_.back();
                pending_.pop_back();
                deepest = std::max(deepest, follow(index, depth));
            }
        }
        return deepest;
    }

    int follow(std::size_t index, int depth) {
        int deepest = depth;
        for (; index < seen_.size() && std::exchange(seen_[index], 1) == 0; ++index) {
            const Instruction& instruction = body_.code[index];
            const OpInfo& facts = info(instruction.op);
            const StackEffect effect = facts.pops == OpInfo::variable
                                           ? stackEffect(module_, method_, instruction)
                                           : StackEffect{facts.pops, facts.pushes};
            depth = std::max(depth - effect.pops, 0) + effect.pushes;
            deepest = std::max(deepest, depth);
            if (facts.flow == Flow::Branch || facts.flow == Flow::Jump) {
                forEachTarget(body_, instruction, [&](Label target) {
                    pending_.emplace_back(placeOf(target), instruction.op == Op::Leave ? 0 : depth);
                });
            }
            if (facts.flow == Flow::Jump || facts.flow == Flow::Exit) {
                break;
            }
        }
        return deepest;
    }

    const Module& module_;
    const Method& method_;
    const Body& body_;
    const Spellings& spellings_ = spellings();
    EncodedBody result_;
    std::vector<std::uint32_t> places_; ///< Per label, its index in the code.
    std::vector<ShortBranch> branches_;
    std::vector<std::uint8_t> seen_;
    std::vector<std::pair<std::uint32_t, int>> pending_;
};

} // namespace

EncodedBody encodeBody(const Module& module, const Method& method) {
    return Encoder(module, method).run();
}

Instruction generalize(Op form, std::int64_t operand) {
    const OpInfo& facts = info(form);
    const bool isImplied = facts.general != form && facts.operand == OperandKind::None;
    Instruction instruction(facts.general, isImplied ? facts.impliedOperand : operand);
    if (spellings().narrowest(instruction) != form) {
        instruction.width = facts.general == form ? Width::Full : Width::Byte;
    }
    return instruction;
}

std::uint32_t operandSize(OperandKind kind) {
    switch (kind) {
    case OperandKind::None:
        return 0;
    case OperandKind::Int8:
    case OperandKind::UInt8:
    case OperandKind::Argument8:
    case OperandKind::Local8:
    case OperandKind::Target8:
        return 1;
    case OperandKind::Argument16:
    case OperandKind::Local16:
        return 2;
    case OperandKind::Int64:
    case OperandKind::Float64:
        return 8;
    default:
        return 4;
    }
}

} // namespace jitquake::il
