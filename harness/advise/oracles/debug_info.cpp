// debug-info: the JIT's rich debug info does not fit the program's IL, or the inlines that it made.
#include "generator/il/encoding.h"
#include "generator/il/verify/verifier.h"
#include "harness/advise/oracle.h"

#include <fmt/format.h>

#include <set>

namespace jitquake::harness {
namespace {

using il::MethodId;
using il::Op;

/// From here up, offsets stand for the prolog, an epilog or nothing.
constexpr std::uint32_t firstSpecialOffset = 0xFFFFFFFD;

/// The index in `Body::code` of the instruction at each offset.
using Offsets = std::map<std::uint32_t, std::size_t>;

/// Empty if the method, as we would write it, is not as long as the one that the JIT saw.
Offsets offsetsOf(const il::Module& module, MethodId id, std::uint32_t ilBytes) {
    const std::optional<il::Body>& body = module.methods[id].body;
    if (!body) {
        return {};
    }
    il::Method marked = module.methods[id];
    marked.body->code.clear();
    for (const il::Instruction& instruction : body->code) {
        marked.body->code.emplace_back(Op::Label, marked.body->newLabel());
        marked.body->code.push_back(instruction);
    }
    const il::EncodedBody encoded = il::encodeBody(module, marked);
    Offsets offsets;
    for (std::size_t index = 0; encoded.size == ilBytes && index < body->code.size(); ++index) {
        if (body->code[index].op != Op::Label) {
            offsets[encoded.labelOffsets[body->labelCount + index]] = index;
        }
    }
    return offsets;
}

bool isCall(Op op) { return op == Op::Call || op == Op::Callvirt || op == Op::Newobj; }

/// It only pushes a constant or a variable, or jumps, so no helper has a part in it.
bool isTrivial(Op op) {
    using enum il::OperandKind;
    const il::OperandKind operand = info(op).operand;
    return info(op).pops == 0 && operand != Field && operand != Type && operand != Token &&
           operand != String && operand != Method && info(op).flow != il::Flow::Exit;
}

class Check {
  public:
    Check(Subject& subject, const jit::InspectedCompilation& compilation, OracleResult& result)
        : inspection_(subject.inspection()), program_(subject.program()), module_(program_.module),
          compilation_(compilation), info_(*compilation.debugInfo), result_(result) {}

    void run() {
        if (findParents()) {
            checkAgainstEvents();
            for (std::uint32_t node = 1; node < info_.tree.size(); ++node) {
                checkCallSite(node);
            }
            std::ranges::for_each(info_.mappings, [&](const auto& each) { checkMapping(each); });
            checkCallsAreMapped();
        }
    }

  private:
    [[nodiscard]] const jit::MethodInfo& methodOf(std::uint32_t node) const {
        return inspection_.method(info_.tree[node].method);
    }

    /// Empty for a method whose IL we do not have.
    const Offsets& offsetsIn(std::uint32_t node) {
        const jit::MethodInfo& method = methodOf(node);
        const auto [known, isNew] = offsets_.try_emplace(method.definition);
        if (const auto id = program_.find(method); isNew && id) {
            known->second = offsetsOf(module_, *id, method.ilBytes);
        }
        return known->second;
    }

    void report(std::string_view kind, const std::string& inlinee, const std::string& text) {
        const std::string& root = inspection_.method(compilation_.root).name;
        result_.advisories.push_back({.signature = fmt::format("debug-info:{}", kind),
                                      .method = root,
                                      .inlinee = inlinee,
                                      .text = fmt::format("the debug info of {} {}", root, text)});
    }

    bool findParents() {
        std::vector<std::uint32_t> reached{0};
        for (std::size_t next = 0; next < reached.size() && !info_.tree.empty(); ++next) {
            for (std::uint32_t child = info_.tree[reached[next]].child; child != 0;
                 child = info_.tree[child].sibling) {
                if (child >= info_.tree.size() || !parents_.emplace(child, reached[next]).second) {
                    report("tree", "", "has an inline tree that is no tree");
                    return false;
                }
                reached.push_back(child);
            }
        }
        if (reached.size() != info_.tree.size()) {
            report("tree", "", "has inlinees that its root does not lead to");
        }
        return reached.size() == info_.tree.size();
    }

    void checkAgainstEvents() {
        for (std::uint32_t node = 1; node < info_.tree.size(); ++node) {
            ++surplus_[methodOf(node).name];
        }
        // A method without a name, such as a stub, can stand for any of the events.
        const bool isAllNamed = !surplus_.contains("");
        for (const std::string& callee : compilation_.inlined) {
            --surplus_[callee];
        }
        for (const auto& [name, more] : surplus_) {
            if (more != 0 && isAllNamed) {
                report("tree", name,
                       fmt::format("has {} {} of {} than the JIT's events report", std::abs(more),
                                   more > 0 ? "more inlines" : "fewer inlines", name));
            }
        }
    }

    [[nodiscard]] MethodId calleeOf(const il::Instruction& call) const {
        return module_.methodRefs[call.as<il::MethodRefId>()].method;
    }

    [[nodiscard]] bool mayLeadTo(const il::Instruction& instruction,
                                 const jit::MethodInfo& inlinee) const {
        const auto target = program_.find(inlinee);
        if (!isCall(instruction.op)) {
            // The JIT calls the framework for casts, array stores and much else.
            return instruction.op == Op::Calli ||
                   (inlinee.inFramework && !isTrivial(instruction.op));
        }
        const il::Method& callee = module_.methods[calleeOf(instruction)];
        const bool isDispatched = (callee.flags & il::method_flag::isVirtual) != 0;
        return callee.isReference || !callee.body || isDispatched ||
               calleeOf(instruction) == target || inlinee.inFramework;
    }

    void checkCallSite(std::uint32_t node) {
        const std::uint32_t parent = parents_.at(node);
        const Offsets& offsets = offsetsIn(parent);
        if (offsets.empty() || methodOf(node).name.empty()) {
            return;
        }
        const std::vector<il::Instruction>& code =
            module_.methods[*program_.find(methodOf(parent))].body->code;
        const std::uint32_t offset = info_.tree[node].callOffset;
        auto site = offsets.find(offset);
        while (site != offsets.end() && info(code[site->second].op).flow == il::Flow::Prefix) {
            ++site;
        }
        if (site == offsets.end() || !mayLeadTo(code[site->second], methodOf(node))) {
            const std::string found =
                offset >= methodOf(parent).ilBytes ? "beyond its end"
                : site == offsets.end()            ? "inside an instruction"
                : isCall(code[site->second].op)
                    ? "a call of " + module_.methods[calleeOf(code[site->second])].name
                    : std::string(info(code[site->second].op).mnemonic);
            report("call-site", methodOf(node).name,
                   fmt::format("has {} inlined at IL offset {:#x} of {}, which is {}",
                               methodOf(node).name, offset, methodOf(parent).name, found));
        }
    }

    void checkMapping(const jit::DebugInfo::Mapping& mapping) {
        if (mapping.node >= info_.tree.size()) {
            report("offset", "", "maps code to an inlinee that it does not have");
        } else if (mapping.ilOffset < firstSpecialOffset) {
            const jit::MethodInfo& method = methodOf(mapping.node);
            if (const Offsets& offsets = offsetsIn(mapping.node);
                !offsets.empty() && !offsets.contains(mapping.ilOffset)) {
                report(
                    "offset", method.name,
                    fmt::format("maps code to IL offset {:#x} of {}, where no instruction begins",
                                mapping.ilOffset, method.name));
            }
            if (mapping.ilOffset > 0) {
                mappedPastStart_.insert(method.definition);
            }
        }
    }

    /// The index from which instructions are past the first statement.
    std::size_t secondStatementOf(MethodId id) {
        const std::vector<il::StackTypes> stacks = il::inferStacks(module_, id);
        const std::vector<il::Instruction>& code = module_.methods[id].body->code;
        bool hasBegun = false;
        for (std::size_t index = 0; index < stacks.size(); ++index) {
            if (hasBegun && stacks[index] && stacks[index]->empty()) {
                return index;
            }
            hasBegun |=
                code[index].op != Op::Label && info(code[index].op).flow != il::Flow::Prefix;
        }
        return code.size();
    }

    // A call with a result can move into its user's statement. One without stays in its own, so if
    // the code has it, and only one inlinee makes it, that statement must be mapped.
    void checkCallsAreMapped() {
        struct Caller {
            std::uint32_t node = 0;
            std::size_t firstIndex = 0;
            bool isAlone = true;
        };
        std::map<MethodId, Caller> callers;
        std::set<std::uint64_t> visited;
        for (std::uint32_t node = 0; node < info_.tree.size(); ++node) {
            const auto id = program_.find(methodOf(node));
            if (!id || !module_.methods[*id].body ||
                !visited.insert(methodOf(node).definition).second) {
                continue;
            }
            const std::vector<il::Instruction>& code = module_.methods[*id].body->code;
            for (std::size_t index = 0; index < code.size(); ++index) {
                if (info(code[index].op).operand == il::OperandKind::Method) {
                    Caller& caller = callers.try_emplace(calleeOf(code[index]), Caller{node, index})
                                         .first->second;
                    caller.isAlone &= caller.node == node && code[index].op == Op::Call;
                }
            }
        }
        for (const jit::DirectCall& call : compilation_.code.calls) {
            const auto target = program_.find(inspection_.method(call.target));
            const auto found = target ? callers.find(*target) : callers.end();
            if (found == callers.end() || !found->second.isAlone || found->second.node == 0 ||
                module_.methods[*target].signature.result != il::voidType ||
                (module_.methods[*target].flags & il::method_flag::isVirtual) != 0) {
                continue;
            }
            const jit::MethodInfo& inlinee = methodOf(found->second.node);
            if (!mappedPastStart_.contains(inlinee.definition) &&
                found->second.firstIndex >= secondStatementOf(*program_.find(inlinee))) {
                report("unmapped-call", inlinee.name,
                       fmt::format("maps nothing past offset 0 of {}, though its code has that "
                                   "inlinee's call of {}",
                                   inlinee.name, inspection_.method(call.target).name));
            }
        }
    }

    const jit::Inspection& inspection_;
    ProgramIndex& program_;
    il::Module& module_;
    const jit::InspectedCompilation& compilation_;
    const jit::DebugInfo& info_;
    OracleResult& result_;
    std::map<std::uint32_t, std::uint32_t> parents_;
    std::map<std::uint64_t, Offsets> offsets_;
    std::map<std::string, int> surplus_;
    std::set<std::uint64_t> mappedPastStart_;
};

} // namespace

OracleResult checkDebugInfo(Subject& subject) {
    OracleResult result{.whyNotChecked = "this runtime gives no rich debug info"};
    for (const jit::InspectedCompilation& compilation : subject.inspection().compilations) {
        if (compilation.debugInfo) {
            result.whyNotChecked.clear();
            if (subject.inspection().method(compilation.root).inProgram) {
                Check(subject, compilation, result).run();
            }
        }
    }
    return result;
}

} // namespace jitquake::harness
