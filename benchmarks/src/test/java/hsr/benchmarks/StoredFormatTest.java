package hsr.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import hsr.benchmarks.report.Report;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Results;
import hsr.benchmarks.results.ResultsFolder;
import hsr.benchmarks.study.Overrides;
import hsr.benchmarks.study.Study;
import hsr.benchmarks.study.StudyFile;
import hsr.harness.Catalogue;
import hsr.model.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files in format-1 are as that format's first release wrote them. They are never edited. */
class StoredFormatTest {
    private static final Path STORED = Path.of("src/test/resources/format-1");

    @TempDir
    Path folder;

    @Test
    void resultsOpenWhole() throws IOException {
        Results results = new ResultsFolder(STORED).read();
        new ResultsFolder(folder).write(results);
        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(folder.resolve("results.json").toFile()))
                .isEqualTo(json.readTree(STORED.resolve("results.json").toFile()));
        assertThat(Report.of(results, Optional.empty())
                        .sections()
                        .get(0)
                        .parts()
                        .get(0)
                        .findings())
                .isNotEmpty();
    }

    @Test
    void theStudyHasTheSameCells() {
        Study study = StudyFile.read(STORED.resolve("stored.json").toString(), Catalogue.installed(), Overrides.NONE);
        assertThat(study.cells())
                .isEqualTo(new ResultsFolder(STORED)
                        .read().cells().stream().map(Result::cell).toList());
    }

    @Test
    void damagedResultsAreRefusedWithThePlace() throws IOException {
        String text = Files.readString(STORED.resolve("results.json"));
        for (List<String> damage : List.of(
                List.of("\"ok\"", "\"fine\"", "cells[0].status"),
                List.of("\"format\" : 1", "\"format\" : 2", "later hsr"),
                List.of("\"frame\" : {", "\"frame\" : null, \"x\" : {", "cells[0]"))) {
            Files.writeString(folder.resolve("results.json"), text.replace(damage.get(0), damage.get(1)));
            assertThatThrownBy(() -> new ResultsFolder(folder).read())
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(damage.get(2));
        }
    }
}
