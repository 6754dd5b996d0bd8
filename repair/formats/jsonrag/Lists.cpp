#include "repair/formats/jsonrag/Lists.h"

#include "repair/formats/jsonrag/Edits.h"

namespace bindery::jsonrag {

void RecordText::set(Field field, std::string_view value)
{
    *this = withField(text(), field, value);
}

Lists::Lists(const Contents& contents)
{
    for (const auto* document : contents.documents)
        documents.emplace_back(*document);
    for (const auto* chunk : contents.chunks)
        chunks.emplace_back(*chunk);
}

} // namespace bindery::jsonrag
