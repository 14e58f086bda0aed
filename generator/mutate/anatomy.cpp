#include "generator/mutate/anatomy.h"

#include "generator/mutate/call_graph.h"
#include "generator/mutate/hazards.h"

#include <algorithm>

namespace jitquake::generator {
namespace {

using namespace il;

constexpr int mostDraws = 8;
/// A longer condition of a backward jump is taken for one that some other test bounds.
constexpr std::size_t longestLoopTest = 8;

CodeRange hull(CodeRange left, CodeRange right) {
    return {std::min(left.begin, right.begin), std::max(left.end, right.end)};
}

bool branches(const Instruction& instruction) { return info(instruction.op).flow == Flow::Branch; }

/// As in `i = i + 1`.
bool stepsItself(std::span<const Instruction> code, std::size_t store) {
    std::size_t index = store;
    while (index > 0 && (code[index - 1].op == Op::Dup ||
                         info(code[index - 1].op).mnemonic.starts_with("conv"))) {
        --index;
    }
    if (index < 3 || info(code[index - 1].op).pops != 2) {
        return false;
    }
    index -= code[index - 2].op == Op::ConvI && index > 3 ? 1 : 0;
    return (code[index - 2].op == Op::LdcI4 || code[index - 2].op == Op::LdcI8) &&
           Slot::of(code[index - 3]) == Slot::of(code[store]);
}

} // namespace

Anatomy::Anatomy(Module& module, MethodId method) : shape(module, method) {
    const Body& body = *module.methods[method].body;
    tieLabels(body);
    findStatements(body);
    for (Statement& statement : statements) {
        for (std::size_t index = statement.range.begin;
             index < statement.range.end && !statement.makesBool; ++index) {
            statement.makesBool = mayMakeBool(module, method, shape, index);
        }
    }
    findSlots(module, method);
    findSteering(module, method);
    tieSlots(module, body);
}

void Anatomy::tie(std::size_t index, CodeRange range) { ties_[index] = hull(ties_[index], range); }

void Anatomy::tieLabels(const Body& body) {
    labels_.resize(body.labelCount);
    for (const Instruction& instruction : body.code) {
        if (instruction.op == Op::Label) {
            labels_[instruction.as<std::size_t>()] = ties_.size();
        }
        ties_.push_back({ties_.size(), ties_.size() + 1});
    }
    for (std::size_t index = 0; index < body.code.size(); ++index) {
        forEachTarget(body, body.code[index], [&](Label label) {
            const std::size_t target = labels_[indexOf(label)];
            tie(index, {target, target + 1});
            tie(target, {index, index + 1});
        });
    }
    for (const ExceptionRegion& region : body.regions) {
        const std::array edges{
            region.tryStart, region.tryEnd, region.handlerStart, region.handlerEnd,
            region.kind == HandlerKind::Filter ? region.filterStart : region.handlerStart};
        for (const Label edge : edges) {
            for (const Label other : edges) {
                tie(labels_[indexOf(edge)], {labels_[indexOf(other)], labels_[indexOf(other)] + 1});
            }
        }
    }
}

void Anatomy::findStatements(const Body& body) {
    const std::size_t size = body.code.size();
    const auto hasValues = [&](std::size_t index) {
        return shape.stackBefore(index) && !shape.stackBefore(index)->empty();
    };
    isBorder_.assign(size + 1, true);
    for (std::size_t index = 1; index < size; ++index) {
        isBorder_[index] = !hasValues(index) && info(body.code[index - 1].op).flow != Flow::Prefix;
    }
    // Where jumps carry values, all that leads to them is one expression.
    for (std::size_t index = 0; index < size; ++index) {
        if (body.code[index].op != Op::Label || !hasValues(index) ||
            std::ranges::any_of(body.regions, [&](const ExceptionRegion& region) {
                return ties_[index].begin <= labels_[indexOf(region.tryStart)] &&
                       ties_[index].end > labels_[indexOf(region.handlerEnd)];
            })) {
            continue;
        }
        const CodeRange expression = passageAround({index, index + 1});
        for (std::size_t inner = expression.begin + 1; inner < expression.end; ++inner) {
            isBorder_[inner] = false;
        }
    }
    for (std::size_t begin = 0, end = 1; end <= size; ++end) {
        if (isBorder_[end]) {
            if (shape.stackBefore(begin) && (end > begin + 1 || body.code[begin].op != Op::Label)) {
                statements.push_back({{begin, end}});
            }
            begin = end;
        }
    }
}

void Anatomy::findSlots(Module& module, MethodId method) {
    const std::vector<Instruction>& code = module.methods[method].body->code;
    for (std::size_t index = 0; index < code.size(); ++index) {
        if (const auto slot = Slot::of(code[index])) {
            const auto [entry, isNew] = slots.try_emplace(*slot);
            if (isNew) {
                entry->second = {typeOfSlot(module, method, *slot), {index, index}};
            }
            entry->second.extent.end = index + 1;
            entry->second.isAddressed |= code[index].op == slot->address().op;
        }
    }
}

void Anatomy::findSteering(const Module& module, MethodId method) {
    const std::span<const Instruction> code = module.methods[method].body->code;
    std::map<MethodId, bool> recurses;
    const auto isRecursive = [&](std::optional<MethodId> callee) {
        if (callee && module.methods[*callee].body && !recurses.contains(*callee)) {
            recurses[*callee] =
                methodsBehind(module, module.methods[*callee].body->code).contains(*callee);
        }
        return callee && recurses.contains(*callee) && recurses[*callee];
    };
    std::set<Slot> stepped;
    for (std::size_t index = 0; index < code.size(); ++index) {
        if (storesSlot(code[index].op) && stepsItself(code, index)) {
            stepped.insert(*Slot::of(code[index]));
        }
    }
    for (const Statement& statement : statements) {
        const auto [begin, end] = statement.range;
        const bool isLoopTest = ties_[end - 1].begin < begin && end - begin <= longestLoopTest;
        for (std::size_t index = begin; index < end && branches(code[end - 1]); ++index) {
            if (const auto slot = Slot::of(code[index])) {
                slots[*slot].steers |= isLoopTest || stepped.contains(*slot) ||
                                       (slot->isArgument && isRecursive(method));
            }
        }
    }
    for (Statement& statement : statements) {
        const auto own = code.subspan(statement.range.begin, statement.range.size());
        const bool isTest = branches(own.back());
        const bool isGuard = isTest && own.front().op == Op::Ldsfld && own.size() <= 3;
        statement.steers = isGuard || std::ranges::any_of(own, [&](const Instruction& each) {
                               const auto slot = Slot::of(each);
                               return slot ? slots[*slot].steers && (isTest || !loadsSlot(each.op))
                                           : isRecursive(methodNamedBy(module, each));
                           });
    }
}

void Anatomy::tieSlots(const Module& module, const Body& body) {
    for (std::size_t index = 0; index < body.code.size(); ++index) {
        if (const auto slot = Slot::of(body.code[index])) {
            const Use& use = slots[*slot];
            const bool isSet = storesSlot(body.code[index].op);
            if ((isRawAddress(module, use.type) && (isSet || !slot->isArgument)) ||
                (isSet && (use.steers || module.types[use.type].kind == TypeKind::ByRef))) {
                tie(index, use.extent);
            }
        }
    }
}

CodeRange Anatomy::passageAround(CodeRange core) const {
    CodeRange wanted = core;
    for (CodeRange read{core.begin, core.begin}; read != wanted;) {
        const std::size_t index = read.end < wanted.end ? read.end++ : --read.begin;
        wanted = hull(wanted, ties_[index]);
        while (!isBorder_[wanted.begin]) {
            --wanted.begin;
        }
        while (!isBorder_[wanted.end]) {
            ++wanted.end;
        }
    }
    return wanted;
}

std::optional<CodeRange> Anatomy::drawPassage(Choices& choices, std::size_t longest) const {
    for (int draw = 0; draw < mostDraws && !statements.empty(); ++draw) {
        const std::size_t first = choices.below(statements.size());
        const auto count = static_cast<std::size_t>(choices.scaled(1, 7));
        const std::size_t last = std::min(first + count, statements.size()) - 1;
        const CodeRange passage =
            passageAround({statements[first].range.begin, statements[last].range.end});
        if (passage.size() <= longest && passage.end < shape.size() &&
            shape.stackBefore(passage.begin)) {
            return passage;
        }
    }
    return std::nullopt;
}

} // namespace jitquake::generator
