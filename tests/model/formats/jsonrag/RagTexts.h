#pragma once

#include "tests/model/Inspecting.h"
#include "tests/support/RagStores.h"

namespace bindery::test::rag {

inline Inspection inspectBytes(const Sandbox& sandbox, std::string_view bytes)
{
    sandbox.write(storePath, bytes);
    return inspect(storeIn(sandbox));
}

/// `text` with the first `from` replaced, which must be there.
inline std::string edited(std::string text, std::string_view from, std::string_view to)
{
    const auto at = text.find(from);
    if (at == std::string::npos)
        qFatal("The test could not be set up: nothing to edit in %s", text.c_str());
    return text.replace(at, from.size(), to);
}

/// The object with more members at its end.
inline std::string extended(std::string object, std::string_view members)
{
    return object.insert(object.size() - 1, std::string(",").append(members));
}

inline std::string asLegacy(std::string_view text)
{
    return replaced(replaced(text, "\"documents\"", "\"uploads\""), "\"documentId\"", "\"uploadId\"");
}

inline std::string asUtf16(std::string_view text)
{
    const auto wide = QChar(0xFEFF) + fromUtf8Lossy(text);
    return {reinterpret_cast<const char*>(wide.utf16()), static_cast<std::size_t>(wide.size()) * 2};
}

inline std::string embeddingOfSize(std::size_t size)
{
    std::string text = "[1";
    while (--size > 0)
        text += ",1";
    return text + ']';
}

inline std::string fixtureBytes(const std::string& name)
{
    const Sandbox sandbox;
    copyFixture(sandbox, name);
    return sandbox.read(storePath);
}

inline QString withoutFamily(std::string_view code)
{
    return escapedForDisplay(code.substr(code.find('.') + 1));
}

} // namespace bindery::test::rag
