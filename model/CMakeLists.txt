add_library(bindery_model STATIC
    Tr.cpp
    diff/TextDiff.cpp
    inspection/Finding.cpp
    inspection/Formats.cpp
    inspection/Inspection.cpp
    inspection/Progress.cpp
    inspection/Words.cpp
    io/ChangeWatch.cpp
    io/Error.cpp
    io/Hash.cpp
    io/Paths.cpp
    io/Probes.cpp
    io/Text.cpp
    io/Tree.cpp
    tables/FindingModel.cpp
    tables/ItemCatalogue.cpp
    tables/ItemModel.cpp
    tables/RowModel.cpp
    tables/TwoLevelModel.cpp
    wiki/Detection.cpp
    wiki/Fault.cpp
    wiki/Fences.cpp
    wiki/IndexChecks.cpp
    wiki/LinkResolver.cpp
    wiki/Links.cpp
    wiki/ListIndex.cpp
    wiki/Listing.cpp
    wiki/LockChecks.cpp
    wiki/LogChecks.cpp
    wiki/OkfRules.cpp
    wiki/Page.cpp
    wiki/PageChecks.cpp
    wiki/PageDocument.cpp
    wiki/PkIndex.cpp
    wiki/PkIndexParser.cpp
    wiki/PkRules.cpp
    wiki/Preview.cpp
    wiki/Scan.cpp
    wiki/SnapshotChecks.cpp
    wiki/Snapshots.cpp
    wiki/WikiFormat.cpp
    wiki/Yaml.cpp
)
target_link_libraries(bindery_model
    PUBLIC Qt6::Core Threads::Threads
    PRIVATE bindery_translations PkgConfig::Yaml PkgConfig::Md4c PkgConfig::Simdjson PkgConfig::Crypto PkgConfig::XxHash PkgConfig::Git2)
target_precompile_headers(bindery_model PRIVATE ${BINDERY_COMMON_HEADERS})
