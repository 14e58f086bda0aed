// Instructions in the forms that the image has, with labels named after their IL offsets, as in
// the JIT's own dumps.
#include "generator/il/text/body_printer.h"

#include "generator/il/image/records.h"
#include "generator/il/text/region_layout.h"
#include "generator/il/text/spelling.h"

#include <algorithm>
#include <set>

namespace jitquake::il::text {
namespace {

constexpr std::size_t lineWidth = 80;

class BodyPrinter {
  public:
    BodyPrinter(const Module& module, const Method& method, ReferencePrinter& references,
                Lines& lines)
        : module_(module), body_(*method.body), encoded_(encodeBody(module, method)),
          braces_(layOutRegions(body_, encoded_)), references_(references), lines_(lines) {}

    void print() {
        if (encoded_.maxStack != defaultMaxStack && !hasTinyHeader()) {
            lines_.add(".maxstack ", std::to_string(encoded_.maxStack));
        }
        printLocals();
        const std::vector<std::string> clauses = labelledClauses();
        for (const Instruction& instruction : body_.code) {
            forEachTarget(body_, instruction, [&](Label target) { use(target); });
        }
        for (std::size_t index = 0; index < body_.code.size(); ++index) {
            printInstruction(body_.code[index], info(encoded_.forms[index]));
        }
        for (const std::string& clause : clauses) {
            lines_.add(clause);
        }
    }

  private:
    /// Such a header holds neither the depth of the stack nor whether locals are zeroed.
    [[nodiscard]] bool hasTinyHeader() const {
        return encoded_.size <= image::tiny_header::maxCodeSize &&
               encoded_.maxStack <= image::tiny_header::maxStack && body_.locals.empty() &&
               body_.regions.empty() &&
               !std::ranges::contains(body_.code, Op::Localloc, &Instruction::op);
    }

    void printLocals() {
        if (body_.locals.empty()) {
            if (body_.zeroLocals && !hasTinyHeader()) {
                lines_.add(".zeroinit");
            }
            return;
        }
        std::string line = body_.zeroLocals ? ".locals init (" : ".locals (";
        for (std::size_t index = 0; index < body_.locals.size(); ++index) {
            const std::string local =
                fmt::format("{} V_{}{}", references_.type(body_.locals[index]), index,
                            index + 1 < body_.locals.size() ? ',' : ')');
            if (index != 0) {
                if (line.size() + local.size() > lineWidth) {
                    lines_.add(std::exchange(line, "   "));
                }
                line += ' ';
            }
            line += local;
        }
        lines_.add(line);
    }

    [[nodiscard]] std::string nameOf(Label label) const {
        return fmt::format("IL_{:04x}", encoded_.labelOffsets[indexOf(label)]);
    }

    Label use(Label label) {
        usedOffsets_.insert(encoded_.labelOffsets[indexOf(label)]);
        return label;
    }

    std::string range(Label start, Label end) {
        return nameOf(use(start)) + " to " + nameOf(use(end));
    }

    std::string clauseHead(const ExceptionRegion& region) {
        std::string head(phraseFor(keywords::handlers, indexOf(region.kind)));
        return region.kind == HandlerKind::Catch ? head + ' ' + references_.classType(region.caught)
                                                 : head;
    }

    std::vector<std::string> labelledClauses() {
        std::vector<std::string> clauses;
        if (braces_) {
            return clauses;
        }
        std::size_t size = 0;
        for (const ExceptionRegion& region : body_.regions) {
            const bool isFilter = region.kind == HandlerKind::Filter;
            clauses.push_back(fmt::format(".try {} {}{} handler {}",
                                          range(region.tryStart, region.tryEnd), clauseHead(region),
                                          isFilter ? ' ' + nameOf(use(region.filterStart)) : "",
                                          range(region.handlerStart, region.handlerEnd)));
            checkPrintedSize(size += clauses.back().size());
        }
        return clauses;
    }

    void printBrace(const Brace& brace) {
        const ExceptionRegion& region = body_.regions[brace.region];
        if (!brace.opens) {
            lines_.close();
        } else if (brace.role == BlockRole::Try) {
            lines_.open(".try");
        } else if (brace.role == BlockRole::Handler && region.kind == HandlerKind::Filter) {
            lines_.open("/* handler */");
        } else {
            lines_.open(clauseHead(region));
        }
    }

    void printPlace(Label label) {
        const std::uint32_t offset = encoded_.labelOffsets[indexOf(label)];
        while (braces_ && nextBrace_ < braces_->size() && (*braces_)[nextBrace_].offset <= offset) {
            printBrace((*braces_)[nextBrace_++]);
        }
        if (usedOffsets_.erase(offset) != 0) {
            lines_.label(nameOf(label));
        }
    }

    void printInstruction(const Instruction& instruction, const OpInfo& form) {
        if (instruction.op == Op::Label) {
            printPlace(instruction.as<Label>());
        } else if (form.operand == OperandKind::None) {
            lines_.add(form.mnemonic);
        } else {
            lines_.add(form.mnemonic, " ", operand(instruction, form.operand));
        }
    }

    std::string token(const Instruction& instruction) {
        switch (instruction.token) {
        case TokenKind::Method:
            return "method " + operand(instruction, OperandKind::Method);
        case TokenKind::Field:
            return "field " + operand(instruction, OperandKind::Field);
        default:
            return operand(instruction, OperandKind::Type);
        }
    }

    std::string operand(const Instruction& instruction, OperandKind kind) {
        switch (kind) {
        case OperandKind::Int8:
        case OperandKind::Int32:
            return std::to_string(instruction.as<std::int32_t>());
        case OperandKind::Float32:
            return spellFloat32(instruction.as<std::uint32_t>());
        case OperandKind::Float64:
            return spellFloat64(instruction.as<std::uint64_t>());
        case OperandKind::Target8:
        case OperandKind::Target32:
            return nameOf(instruction.as<Label>());
        case OperandKind::Switch: {
            const auto& targets = body_.switches[instruction.as<std::size_t>()];
            return '(' + spellList(targets, [&](Label each) { return nameOf(each); }) + ')';
        }
        case OperandKind::Method:
            return references_.method(module_.methodRefs[instruction.as<MethodRefId>()]);
        case OperandKind::Field:
            return references_.field(module_.fieldRefs[instruction.as<FieldRefId>()]);
        case OperandKind::Type:
            return references_.typeSpec(instruction.as<TypeId>());
        case OperandKind::Token:
            return token(instruction);
        case OperandKind::String:
            return spellString(module_.strings[instruction.as<StringId>()]);
        case OperandKind::Signature:
            return references_.callSite(instruction.as<TypeId>());
        default:
            return std::to_string(instruction.operand);
        }
    }

    const Module& module_;
    const Body& body_;
    const EncodedBody encoded_;
    const std::optional<std::vector<Brace>> braces_;
    ReferencePrinter& references_;
    Lines& lines_;
    std::set<std::uint32_t> usedOffsets_;
    std::size_t nextBrace_ = 0;
};

} // namespace

void printBody(const Module& module, const Method& method, ReferencePrinter& references,
               Lines& lines) {
    BodyPrinter(module, method, references, lines).print();
}

} // namespace jitquake::il::text
