// Decodes instructions, and turns offsets into labels.
#include "generator/il/image/body_reader.h"

#include "generator/il/encoding.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::image {
namespace {

constexpr std::uint8_t longOpcodePrefix = 0xFE;
constexpr std::size_t wordSize = 4;

const OpInfo& readOpcode(Cursor& code) {
    // One-byte opcodes, then the others by their second byte.
    static const auto byEncoding = [] {
        std::array<const OpInfo*, 0x200> all{};
        for (const OpInfo& each : allOpcodes()) {
            all.at(each.encoding > 0xFF ? 0x100 + (each.encoding & 0xFF) : each.encoding) = &each;
        }
        return all;
    }();
    const std::size_t offset = code.position();
    const auto first = code.read<std::uint8_t>();
    const OpInfo* found =
        byEncoding[first == longOpcodePrefix ? 0x100 + code.read<std::uint8_t>() : first];
    if (found == nullptr) {
        throw FormatError(fmt::format("there is an unknown opcode at IL_{:04x}", offset));
    }
    return *found;
}

class BodyReader {
  public:
    BodyReader(OpenImage& image, std::uint32_t address)
        : image_(image), address_(address), in_(image.file.at(address, "the body")) {}

    Body run() && {
        const FatHeader header = readHeader();
        body_.declaredMaxStack = header.maxStack;
        body_.zeroLocals = (header.flags & FatHeader::zeroLocals) != 0;
        if (rowOf(header.locals) != 0) {
            body_.locals = image_.signatures.locals(header.locals);
        }
        Cursor code(in_.take(header.codeSize), "the last instruction");
        image_.metadata.spend(header.codeSize);
        labels_.resize(std::size_t{header.codeSize} + 1);
        while (code.remaining() != 0) {
            const std::size_t offset = code.position();
            decoded_.emplace_back(offset, readInstruction(code));
        }
        bool hasSection = (header.flags & FatHeader::hasSections) != 0;
        while (hasSection) {
            hasSection = readSection();
        }
        placeLabels();
        return std::move(body_);
    }

  private:
    FatHeader readHeader() {
        const auto format = in_.peek<std::uint8_t>() & tiny_header::formatMask;
        if (format == tiny_header::format) {
            return {.maxStack = tiny_header::maxStack,
                    .codeSize = std::uint32_t{in_.read<std::uint8_t>()} >> 2};
        }
        const auto header = in_.peek<FatHeader>();
        const std::size_t size = (header.flags >> FatHeader::sizeShift) * wordSize;
        if (format != FatHeader::format || size < sizeof header) {
            throw FormatError("the body has a malformed header");
        }
        in_.skip(size);
        return header;
    }

    Label labelAt(std::int64_t offset) {
        if (offset < 0 || offset >= std::ssize(labels_)) {
            throw FormatError("a branch or an exception region points outside the code");
        }
        std::optional<Label>& label = labels_[offset];
        if (!label) {
            label = body_.newLabel();
        }
        return *label;
    }

    Label target(const Cursor& end, std::int32_t distance) {
        return labelAt(static_cast<std::int64_t>(end.position()) + distance);
    }

    Instruction readInstruction(Cursor& code) {
        const OpInfo& form = readOpcode(code);
        const std::uint64_t bits = code.number(operandSize(form.operand));
        Instruction instruction = generalize(form.op, operandOf(form.operand, bits, code));
        if (form.operand == OperandKind::Token) {
            instruction.token = image_.members.kindOf(bits);
        }
        return instruction;
    }

    std::int64_t operandOf(OperandKind kind, std::uint64_t bits, Cursor& code) {
        const auto token = static_cast<Token>(bits);
        switch (kind) {
        case OperandKind::Int8:
            return static_cast<std::int8_t>(bits);
        case OperandKind::Int32:
            return static_cast<std::int32_t>(bits);
        case OperandKind::Target8:
            return indexOf(target(code, static_cast<std::int8_t>(bits)));
        case OperandKind::Target32:
            return indexOf(target(code, static_cast<std::int32_t>(bits)));
        case OperandKind::Switch:
            return readSwitch(bits, code);
        case OperandKind::Method:
            return indexOf(image_.members.method(token));
        case OperandKind::Field:
            return indexOf(image_.members.field(token));
        case OperandKind::Type:
            return indexOf(image_.signatures.type(token));
        case OperandKind::Token:
            return operandOf(operandKindOf(image_.members.kindOf(token)), bits, code);
        case OperandKind::String:
            return indexOf(image_.members.string(token));
        case OperandKind::Signature:
            return indexOf(image_.signatures.callSite(token));
        default:
            return static_cast<std::int64_t>(bits);
        }
    }

    std::int64_t readSwitch(std::size_t count, Cursor& code) {
        Cursor distances(code.take(count * wordSize), "a switch");
        std::vector<Label> targets(count);
        std::ranges::generate(targets,
                              [&] { return target(code, distances.read<std::int32_t>()); });
        body_.switches.push_back(std::move(targets));
        return std::ssize(body_.switches) - 1;
    }

    /// Tells whether another section follows.
    bool readSection() {
        using namespace body_section;
        const std::size_t address = address_ + in_.position();
        const auto header = in_.skip(alignUp(address, wordSize) - address).read<std::uint32_t>();
        const bool fat = (header & isFat) != 0;
        const std::size_t size = header >> 8 & (fat ? 0xFFFFFF : 0xFF);
        image_.metadata.spend(headerSize + size);
        if ((header & holdsClauses) == 0) {
            in_.skip(std::max(size, headerSize) - headerSize);
        } else {
            // Rounding down also serves the compilers that leave the header out of the size.
            const ClauseLayout& layout = fat ? fatClause : smallClause;
            for (std::size_t count = size / layout.size; count > 0; --count) {
                Clause clause{};
                std::ranges::transform(layout.widths, clause.begin(),
                                       [&](std::size_t width) { return in_.number(width); });
                body_.regions.push_back(regionOf(clause));
            }
        }
        return (header & hasMore) != 0;
    }

    ExceptionRegion regionOf(const body_section::Clause& clause) {
        const auto [kind, tryStart, tryLength, handlerStart, handlerLength, classOrFilter] = clause;
        if (kind > indexOf(HandlerKind::Finally) && kind != indexOf(HandlerKind::Fault)) {
            throw FormatError("an exception region is of an unknown kind");
        }
        ExceptionRegion region{static_cast<HandlerKind>(kind), labelAt(tryStart),
                               labelAt(std::int64_t{tryStart} + tryLength), labelAt(handlerStart),
                               labelAt(std::int64_t{handlerStart} + handlerLength)};
        if (region.kind == HandlerKind::Catch) {
            region.caught = image_.signatures.type(classOrFilter);
        } else if (region.kind == HandlerKind::Filter) {
            region.filterStart = labelAt(classOrFilter);
        }
        return region;
    }

    void placeLabels() {
        const std::size_t size = decoded_.size() + body_.labelCount;
        body_.code.reserve(size);
        const auto place = [&](const std::optional<Label>& label) {
            if (label) {
                body_.code.emplace_back(Op::Label, *label);
            }
        };
        for (const auto& [offset, instruction] : decoded_) {
            place(labels_[offset]);
            body_.code.push_back(instruction);
        }
        place(labels_.back());
        if (body_.code.size() != size) {
            throw FormatError("a branch or an exception region points into an instruction");
        }
    }

    OpenImage& image_;
    std::uint32_t address_;
    Cursor in_;
    Body body_;
    std::vector<std::pair<std::size_t, Instruction>> decoded_;
    std::vector<std::optional<Label>> labels_; ///< By offset.
};

} // namespace

Body readBody(OpenImage& image, std::uint32_t address) { return BodyReader(image, address).run(); }

} // namespace jitquake::il::image
