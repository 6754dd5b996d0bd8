#include "model/store/Formats.h"

#include "model/Tr.h"

#include <algorithm>

namespace bindery {
namespace {

std::vector<const Format*>& registered()
{
    static auto formats = builtInFormats();
    return formats;
}

} // namespace
bool FolderListing::has(std::string_view name, FileKind kind) const
{
    return std::ranges::any_of(entries,
                               [&](const FolderEntry& entry) { return entry.kind == kind && entry.name == name; });
}

QString Vocabulary::soundText(std::size_t count) const
{
    return QCoreApplication::translate("bindery", sound, nullptr, plural(count));
}

QString Vocabulary::failedText(std::size_t count) const
{
    return QCoreApplication::translate("bindery", failed, nullptr, plural(count));
}

void registerFormat(const Format& format)
{
    registered().push_back(&format);
}

std::span<const Format* const> allFormats()
{
    return registered();
}

const Format* findFormat(std::string_view name)
{
    for (const auto* format : allFormats()) {
        if (std::ranges::count(format->names(), name) > 0)
            return format;
    }
    return nullptr;
}

const Format& formatOf(const Store& store)
{
    const auto* format = findFormat(store.format);
    if (format == nullptr)
        qFatal("No format is registered as %s", store.format.c_str());
    return *format;
}

Vocabulary vocabularyOf(const Store& store)
{
    return formatOf(store).vocabulary(store.format);
}

} // namespace bindery
