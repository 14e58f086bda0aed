#include "harness/report/markup.h"

#include <boost/locale/encoding_utf.hpp>
#include <boost/property_tree/detail/xml_parser_utils.hpp>
#include <fmt/format.h>

#include <sstream>

namespace jitquake::harness {

std::string escaped(std::string_view text) {
    std::u32string characters =
        boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
    std::erase_if(characters, [](char32_t each) {
        return (each < ' ' && each != '\n' && each != '\t') || each == 0xFFFE || each == 0xFFFF;
    });
    return boost::property_tree::xml_parser::encode_char_entities(
        boost::locale::conv::utf_to_utf<char>(characters));
}

std::string linkTo(const std::filesystem::path& target, const std::filesystem::path& from) {
    std::string link;
    for (const unsigned char each : target.lexically_normal().lexically_proximate(from).string()) {
        const bool isPlain =
            std::isalnum(each) != 0 || std::string_view("/-_.").contains(static_cast<char>(each));
        link += isPlain ? std::string(1, static_cast<char>(each)) : fmt::format("%{:02X}", each);
    }
    return link;
}

std::string withLinks(const std::string& text) {
    std::string html;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        const bool isAddress = word.starts_with("https://") || word.starts_with("http://");
        html += html.empty() ? "" : " ";
        html += isAddress ? fmt::format(R"(<a href="{0}">{0}</a>)", escaped(word)) : escaped(word);
    }
    return html;
}

} // namespace jitquake::harness
