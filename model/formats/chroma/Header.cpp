#include "model/formats/chroma/Header.h"

#include "model/Tr.h"

#include <QtEndian>

namespace bindery::chroma {

Result<Header> Header::parse(std::string_view file)
{
    constexpr std::uint64_t mostNeighbours = 20'000;
    constexpr std::uint64_t mostDimensions = 1'000'000;
    constexpr std::int32_t mostLevels = 64;
    constexpr std::uint32_t noEntry = 0xFFFFFFFF;
    const auto bad = [](const QString& cause) { return failure({}, cause, Error::Kind::Damaged); };
    if (file.size() != bytes)
        return bad(file.size() < bytes ? Tr::tr("It has %1 of its %2 bytes").arg(file.size()).arg(bytes)
                                       : Tr::tr("It is longer than %1 bytes").arg(bytes));
    const auto wide = [&](std::size_t offset) { return qFromLittleEndian<std::uint64_t>(&file[offset]); };
    if (qFromLittleEndian<std::int32_t>(file.begin()) != 1 || wide(4) != 0)
        return bad(Tr::tr("It does not start as a header does"));
    const auto topLevel = qFromLittleEndian<std::int32_t>(&file[52]);
    const auto entry = qFromLittleEndian<std::uint32_t>(&file[56]);
    const Header header{wide(20),
                        (wide(36) - wide(44)) / 4,
                        wide(68),
                        wide(60),
                        static_cast<std::uint64_t>(std::max(topLevel, 0)),
                        entry,
                        wide(92)};
    if (header.count > wide(12) || header.count >= noEntry)
        return bad(Tr::tr("It counts %1 vectors, in room for %2").arg(header.count).arg(wide(12)));
    if (header.lowestNeighbours > mostNeighbours || header.upperNeighbours > mostNeighbours
        || header.dimension > mostDimensions || wide(44) != header.vectorOffset() || wide(36) != header.labelOffset()
        || wide(28) != header.slotBytes())
        return bad(Tr::tr("Its sizes do not fit together"));
    if (header.count == 0 ? topLevel != -1 || entry != noEntry
                          : topLevel < 0 || topLevel > mostLevels || entry >= header.count)
        return bad(Tr::tr("Its entry into the graph does not exist"));
    return header;
}

} // namespace bindery::chroma
