// Makes a program from outside fit to be mutated.
#pragma once

#include "generator/il/module.h"

namespace jitquake::generator {

/// Whether the program, and so any mutant of it, is sure to repeat itself and to touch nothing
/// outside its process. That holds for a generated one, and for one without violations or class
/// initializers that asks the framework for little more than printing.
bool isFitToRun(il::Module& module);

/// Whether `defuse` made it.
bool isDefused(const il::Module& module);

/// Gives a program whose `Main` only has the methods compiled, so that none of its code ever runs.
/// A method with a violation loses its body. Throws `FormatError` if a declaration has one.
il::Module defuse(il::Module module);

/// Whether it is fit to run, or defused and valid.
bool isSeed(il::Module& module);

/// The program itself if it is fit to run, or else the defused one. All its members are public,
/// since mutators move code from class to class.
il::Module seedFrom(il::Module module);

} // namespace jitquake::generator
