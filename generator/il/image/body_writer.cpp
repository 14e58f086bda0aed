// Tiny and fat headers, instructions, and small and fat exception sections.
#include "generator/il/image/body_writer.h"

#include "generator/il/encoding.h"
#include "generator/il/image/records.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::image {
namespace {

using body_section::Clause;

constexpr std::size_t fatAlignment = 4;

/// What the loop over instructions needs of an opcode, packed for speed.
struct Form {
    std::uint16_t bytes = 0;
    std::uint8_t opcodeSize = 0;
    std::uint8_t operandSize = 0;
    OperandKind operand = OperandKind::None;
};

const auto& forms() {
    static const auto table = [] {
        std::array<Form, indexOf(Op::Label) + 1> all{};
        for (const OpInfo& each : allOpcodes()) {
            Form& form = all.at(indexOf(each.op));
            const bool isLong = each.encoding > 0xFF;
            form.bytes = isLong ? std::rotl(each.encoding, 8) : each.encoding;
            form.opcodeSize = isLong ? 2 : 1;
            form.operandSize = operandSize(each.operand);
            form.operand = each.operand;
        }
        return all;
    }();
    return table;
}

bool fitsSmallClause(const Clause& clause) {
    return std::ranges::equal(
        clause, body_section::smallClause.widths,
        [](std::uint64_t value, int width) { return value >> 8 * width == 0; });
}

class BodyWriter {
  public:
    BodyWriter(const Module& module, const Method& method, TokenWriter& tokens, Bytes& out)
        : method_(method), body_(*method.body), encoded_(encodeBody(module, method)),
          tokens_(tokens), out_(out) {}

    std::uint32_t run() {
        const bool isTiny = fitsTinyHeader();
        padTo(out_, isTiny ? 1 : fatAlignment);
        const auto start = static_cast<std::uint32_t>(out_.size());
        if (isTiny) {
            out_.push_back(static_cast<std::uint8_t>(encoded_.size << 2 | tiny_header::format));
        } else {
            putFatHeader();
        }
        putCode();
        if (!body_.regions.empty()) {
            putClauses();
        }
        return start;
    }

  private:
    [[noreturn]] void refuse(std::string_view cause) const {
        throw FormatError(fmt::format("method '{}' {}", method_.name, cause));
    }

    /// Only a fat header can ask for zeroing, which also applies to `localloc`.
    [[nodiscard]] bool fitsTinyHeader() const {
        return encoded_.size <= tiny_header::maxCodeSize &&
               encoded_.maxStack <= tiny_header::maxStack && body_.locals.empty() &&
               body_.regions.empty() &&
               (!body_.zeroLocals || !std::ranges::contains(encoded_.forms, Op::Localloc));
    }

    void putFatHeader() {
        FatHeader header{.maxStack = encoded_.maxStack,
                         .codeSize = encoded_.size,
                         .locals = tokens_.localsToken(body_.locals)};
        header.flags |= body_.zeroLocals ? FatHeader::zeroLocals : 0;
        header.flags |= body_.regions.empty() ? 0 : FatHeader::hasSections;
        put(out_, header);
    }

    [[nodiscard]] std::uint32_t offsetOf(Label label) const {
        return encoded_.labelOffsets[indexOf(label)];
    }

    void putCode() {
        const auto& formTable = forms();
        Packer packer(out_, encoded_.size);
        for (std::size_t index = 0; index < body_.code.size(); ++index) {
            const Instruction& instruction = body_.code[index];
            const Form& form = formTable[indexOf(encoded_.forms[index])];
            packer.put(form.bytes, form.opcodeSize);
            const std::uint32_t end = encoded_.size - packer.remaining() + form.operandSize;
            if (form.operand != OperandKind::Switch) {
                packer.put(operandOf(instruction, form.operand, end), form.operandSize);
                continue;
            }
            const std::vector<Label>& targets = body_.switches[instruction.as<std::size_t>()];
            packer.put(targets.size(), form.operandSize);
            for (const Label target : targets) {
                packer.put(offsetOf(target) - (end + 4 * targets.size()), 4);
            }
        }
    }

    std::uint64_t operandOf(const Instruction& instruction, OperandKind kind, std::uint32_t end) {
        switch (kind) {
        case OperandKind::Target8:
        case OperandKind::Target32:
            return offsetOf(instruction.as<Label>()) - end;
        case OperandKind::Method:
            return tokens_.token(instruction.as<MethodRefId>());
        case OperandKind::Field:
            return tokens_.token(instruction.as<FieldRefId>());
        case OperandKind::Type:
            return tokens_.token(instruction.as<TypeId>());
        case OperandKind::Token:
            return operandOf(instruction, operandKindOf(instruction.token), end);
        case OperandKind::String:
            return tokens_.token(instruction.as<StringId>());
        case OperandKind::Signature:
            return tokens_.callSiteToken(instruction.as<TypeId>());
        case OperandKind::Argument16:
        case OperandKind::Local16:
            if (!std::in_range<std::uint16_t>(instruction.operand)) {
                refuse("uses a variable past the format's limit of 65536");
            }
            [[fallthrough]];
        default:
            return instruction.as<std::uint64_t>();
        }
    }

    [[nodiscard]] std::uint32_t lengthOf(Label start, Label end) const {
        if (offsetOf(end) < offsetOf(start)) {
            refuse("has an exception region that ends before it starts");
        }
        return offsetOf(end) - offsetOf(start);
    }

    Clause clauseOf(const ExceptionRegion& region) {
        std::uint32_t classOrFilter = 0;
        if (region.kind == HandlerKind::Catch) {
            classOrFilter = tokens_.token(region.caught);
        } else if (region.kind == HandlerKind::Filter) {
            classOrFilter = offsetOf(region.filterStart);
        }
        return {indexOf(region.kind),
                offsetOf(region.tryStart),
                lengthOf(region.tryStart, region.tryEnd),
                offsetOf(region.handlerStart),
                lengthOf(region.handlerStart, region.handlerEnd),
                classOrFilter};
    }

    void putClauses() {
        using namespace body_section;
        std::vector<Clause> clauses;
        clauses.reserve(body_.regions.size());
        for (const ExceptionRegion& region : body_.regions) {
            clauses.push_back(clauseOf(region));
        }
        const bool isSmall = headerSize + clauses.size() * smallClause.size <= 0xFF &&
                             std::ranges::all_of(clauses, fitsSmallClause);
        const ClauseLayout& layout = isSmall ? smallClause : fatClause;
        const std::size_t size = headerSize + clauses.size() * layout.size;
        if (size > 0xFFFFFF) {
            refuse("has more exception regions than the format can hold");
        }
        padTo(out_, fatAlignment);
        Packer packer(out_, size);
        packer.put(size << 8 | holdsClauses | (isSmall ? 0 : isFat), headerSize);
        for (const Clause& clause : clauses) {
            for (std::size_t i = 0; i < clause.size(); ++i) {
                packer.put(clause[i], layout.widths[i]);
            }
        }
    }

    const Method& method_;
    const Body& body_;
    EncodedBody encoded_;
    TokenWriter& tokens_;
    Bytes& out_;
};

} // namespace

std::uint32_t writeBody(const Module& module, const Method& method, TokenWriter& tokens,
                        Bytes& code) {
    return BodyWriter(module, method, tokens, code).run();
}

} // namespace jitquake::il::image
