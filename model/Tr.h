#pragma once

#include <QCoreApplication>

namespace bindery {

/// The one translation context of the project.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(bindery)
};

/// Loads the catalogues for the user's language. English needs one too, for its plurals.
void installTranslations();

/// Narrows a count for tr()'s %n. The item limit keeps every count far below INT_MAX.
constexpr int plural(std::size_t count)
{
    return static_cast<int>(count);
}

} // namespace bindery
