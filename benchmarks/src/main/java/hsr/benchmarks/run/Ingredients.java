package hsr.benchmarks.run;

import hsr.benchmarks.results.FileHash;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.study.Cell;
import hsr.benchmarks.study.Study;
import hsr.checking.plugins.Plugins;
import hsr.io.Sha256;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files that go into cells. Each is hashed once. */
final class Ingredients {
    private final Map<Path, String> hashes = new HashMap<>();

    /** The files that a worker's command names, or a plug-in with its libraries. */
    List<FileHash> codeOf(Study study, Cell cell) {
        return study.workerOf(cell)
                .map(worker -> worker.files()
                        .filter(Files::isRegularFile)
                        .map(file -> hash(study, FileHash.Role.WORKER, file)))
                .orElseGet(() -> Plugins.codeOf(study.algorithmOf(cell)).stream()
                        .map(plugin -> hash(study, FileHash.Role.PLUGIN, plugin.path())))
                .toList();
    }

    FileHash hash(Study study, FileHash.Role role, Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return new FileHash(
                role,
                study.folder().toAbsolutePath().normalize().relativize(whole).toString(),
                hashes.computeIfAbsent(whole, Sha256::of));
    }

    /** Those of an earlier cell's files that are no longer the same. */
    Stream<FileHash> changedSince(Study study, Result result) {
        return result.files().stream()
                .filter(file -> !hash(study, file.role(), study.folder().resolve(file.name()))
                        .sha256()
                        .equals(file.sha256()));
    }
}
