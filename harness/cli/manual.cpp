#include "harness/cli/manual.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

namespace jitquake::harness {
namespace {

std::vector<const CLI::App*> commandsOf(const CLI::App& app) {
    return app.get_subcommands([](const CLI::App*) { return true; });
}

std::string roff(std::string text) {
    boost::replace_all(text, "\\", "\\e");
    boost::replace_all(text, "-", "\\-");
    return "\\&" + text;
}

} // namespace

std::string manPageOf(const CLI::App& app) {
    std::string page = fmt::format(R"(.TH JITQUAKE 1 "" "jitquake {}"
.SH NAME
jitquake \- stress fuzzer and hang detector for the .NET JIT
.SH SYNOPSIS
.B jitquake
.I command
.RI [ options ]
.SH DESCRIPTION
Generates random IL, runs it on real .NET runtimes, and minimizes whatever hangs, overflows the
stack, crashes or computes a wrong result. Results go to standard output, and logs to standard error.
.SH COMMANDS
)",
                                   JITQUAKE_VERSION);
    for (const CLI::App* command : commandsOf(app)) {
        page += fmt::format(".SS {}\n{}\n", command->get_name(), roff(command->get_description()));
        for (const CLI::Option* option : command->get_options()) {
            const bool takesValue = option->nonpositional() && option->get_expected_min() > 0;
            page +=
                fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff(option->get_name(true, true)),
                            takesValue ? " \\fIvalue\\fR" : "", roff(option->get_description()));
        }
        for (const CLI::App* inner : commandsOf(*command)) {
            page +=
                fmt::format(".TP\n.B {}\n{}\n", inner->get_name(), roff(inner->get_description()));
        }
    }
    return page + R"(.SH EXIT STATUS
0 if there is no new fault, 1 if there is, 2 for bad usage or input, 3 if jitquake itself failed.
.SH EXAMPLES
.nf
jitquake runtimes install 10
jitquake fuzz \-\-out campaign \-\-time 10m
jitquake explain app.dll
.fi
.SH SEE ALSO
The manual in the folder share/doc/jitquake of the installation.
)";
}

std::string completionsOf(const CLI::App& app) {
    std::vector<std::string> names;
    std::string cases;
    for (const CLI::App* command : commandsOf(app)) {
        std::vector<std::string> words;
        for (const CLI::Option* option : command->get_options()) {
            for (const std::string& name : option->get_lnames()) {
                words.push_back("--" + name);
            }
        }
        names.push_back(command->get_name());
        cases += fmt::format("    {}) words='{}' ;;\n", command->get_name(), fmt::join(words, " "));
    }
    return fmt::format(R"bash(# shellcheck shell=bash
_jitquake() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=''
  if ((COMP_CWORD == 1)); then
    words='{} --help --version'
  elif [[ ${{COMP_WORDS[COMP_CWORD - 1]}} == --runtime ]]; then
    words=$("$1" runtimes 2>/dev/null | grep -o '^[0-9][0-9A-Za-z.-]*')
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _jitquake jitquake
)bash",
                       fmt::join(names, " "), cases);
}

} // namespace jitquake::harness
