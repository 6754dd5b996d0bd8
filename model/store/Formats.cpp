#include "model/store/Formats.h"

#include <algorithm>

namespace bindery {
namespace {

std::vector<const Format*>& registered()
{
    static auto formats = builtInFormats();
    return formats;
}

} // namespace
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

bool isOfOneFormat(const Store& one, const Store& other)
{
    return &formatOf(one) == &formatOf(other) && one.content.empty() == other.content.empty();
}

Vocabulary vocabularyOf(const Store& store)
{
    return formatOf(store).vocabulary(store.format);
}

} // namespace bindery
