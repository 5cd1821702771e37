package hsr.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveTest {
    @TempDir
    Path cache;

    private Path file(String folder, String name, int age) throws IOException {
        Path file =
                Files.createFile(Files.createDirectories(cache.resolve(folder)).resolve(name));
        Files.setLastModifiedTime(file.getParent(), FileTime.fromMillis(1_000_000 - 1000L * age));
        return file;
    }

    @Test
    void onlyItsOwnOldFilesAreDeleted() throws IOException {
        for (int age = 0; age < 8; age++) {
            file("1" + age, "5.jsa", age);
        }
        Path old = file("ab", "5.jsa", 20);
        Path photo = file("2020", "a.jpg", 30);
        Path another = file("others", "5.jsa", 40);
        ClassArchive.deleteOldFoldersIn(cache.toFile());
        assertThat(old.getParent()).doesNotExist();
        assertThat(photo).exists();
        assertThat(another).exists();
        assertThat(cache.resolve("17/5.jsa")).exists();
    }
}
