// jitquake-assemble IN.il OUT.dll
// Assembles the worker's driver while jitquake itself is still being built.
#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"

#include <fstream>
#include <iostream>
#include <sstream>

int main(int count, char** arguments) {
    using namespace jitquake::il;
    if (count != 3) {
        std::cerr << "usage: jitquake-assemble IN.il OUT.dll\n";
        return EXIT_FAILURE;
    }
    try {
        std::ostringstream text;
        text << std::ifstream(arguments[1]).rdbuf();
        const Bytes image = writeImage(parseModule(text.str(), arguments[1]));
        std::ofstream output(arguments[2], std::ios::binary);
        output.write(reinterpret_cast<const char*>(image.data()), std::ssize(image));
        return output.flush() ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const FormatError& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
