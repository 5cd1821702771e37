package hsr.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hsr.model.BadInputException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Batches, which are read an item at a time, and files that claim more than they hold. */
class StoredArrayTest {
    private static final int ITEMS = 7;
    private static final int ROWS = 100;
    private static final int COLUMNS = 130;
    private static final int VALUES = ROWS * COLUMNS;

    @TempDir
    Path folder;

    private static ByteArrayOutputStream headerOf(String type, boolean isFortranOrder, Integer... shape)
            throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        new NpyHeader(type, isFortranOrder, List.of(shape), 0).writeTo(file);
        return file;
    }

    /** It counts from 0, with the last axis running fastest. */
    private static byte[] batch(boolean isFortranOrder) throws IOException {
        ByteBuffer values = ByteBuffer.allocate(Integer.BYTES * ITEMS * VALUES);
        for (int k = 0; k < ITEMS * VALUES; k++) {
            int place = k / VALUES + ITEMS * (k / COLUMNS % ROWS + ROWS * (k % COLUMNS));
            values.putInt(Integer.BYTES * (isFortranOrder ? place : k), k);
        }
        ByteArrayOutputStream file = headerOf(">i4", isFortranOrder, ITEMS, ROWS, COLUMNS);
        file.write(values.array());
        return file.toByteArray();
    }

    private Path save(String name, byte[] array) throws IOException {
        Path file = folder.resolve(name);
        if (name.endsWith(".npy")) {
            return Files.write(file, array);
        }
        ZipEntry entry = new ZipEntry("ids.npy");
        if (name.equals("stored.npz")) {
            CRC32 checksum = new CRC32();
            checksum.update(array);
            entry.setMethod(ZipEntry.STORED);
            entry.setSize(array.length);
            entry.setCrc(checksum.getValue());
        }
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(entry);
            zip.write(array);
        }
        return file;
    }

    private static byte[] bytesOf(NpyArray array) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        array.writeTo(bytes);
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @CsvSource({
        "a.npy,false",
        "a.npy,true",
        "stored.npz,false",
        "stored.npz,true",
        "packed.npz,false",
        "packed.npz,true"
    })
    void itemsComeInAnyOrderAndEachIsAFileOfItsOwn(String name, boolean isFortranOrder) throws IOException {
        try (StoredArray batch = ArrayFiles.open(save(name, batch(isFortranOrder)), "ids")) {
            for (int index : new int[] {1, 2, 5, 6, 0, 0, 3}) {
                byte[] file = bytesOf(batch.item(index, 3L * Integer.BYTES * VALUES));
                NpyArray item = NpyArray.read(new ByteArrayInputStream(file), "item");
                assertThat(item.shape()).containsExactly(ROWS, COLUMNS);
                assertThat(file).hasSize(128 + Integer.BYTES * VALUES);
                assertThat(IntStream.range(0, VALUES).mapToDouble(item::get).toArray())
                        .isEqualTo(IntStream.range(index * VALUES, (index + 1) * VALUES)
                                .asDoubleStream()
                                .toArray());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"false,1", "true,3"})
    void theFileIsNotReadAgainForEachItem(boolean isFortranOrder, int passes) throws IOException {
        ArrayBytes.InMemory memory = new ArrayBytes.InMemory(batch(isFortranOrder));
        AtomicInteger openings = new AtomicInteger();
        ArrayBytes counted = new ArrayBytes() {
            @Override
            public InputStream open() {
                openings.incrementAndGet();
                return memory.open();
            }

            @Override
            public long mostBytes() {
                return memory.mostBytes();
            }

            @Override
            public BadInputException fault(IOException cause) {
                return memory.fault(cause);
            }
        };
        try (StoredArray batch = new StoredArray(counted, "batch")) {
            IntStream.range(0, ITEMS).forEach(index -> batch.item(index, 3L * Integer.BYTES * VALUES));
        }
        // The other two are for the header and the checksum.
        assertThat(openings).hasValue(2 + passes);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the file would not be sparse")
    void aBatchOfOverFourGibibytesGivesItsLastFrame() throws IOException {
        Path file = save("ids.npy", headerOf("<i8", false, 300, 1080, 1920, 1).toByteArray());
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.write(
                    ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putLong(0, 42),
                    channel.size() + 8L * 300 * 1080 * 1920 - 8);
        }
        try (StoredArray batch = ArrayFiles.open(file, "ids")) {
            assertThat(batch.item(298).get(1080 * 1920 - 1)).isZero();
            assertThat(batch.item(299).get(1080 * 1920 - 1)).isEqualTo(42);
            assertThatThrownBy(batch::whole).hasMessageStartingWith(file + ": ").hasMessageContaining("limit of 2 GiB");
        }
    }

    @Test
    void noItemOfADamagedArchiveIsBelieved() throws IOException {
        Path file = save("stored.npz", batch(false));
        byte[] bytes = Files.readAllBytes(file);
        bytes[1000]++;
        Files.write(file, bytes);
        try (StoredArray batch = ArrayFiles.open(file, "ids")) {
            assertThatThrownBy(() -> batch.item(0)).hasMessageStartingWith(file + ": it is damaged");
            assertThatThrownBy(() -> batch.item(1)).hasMessageStartingWith(file + ": it is damaged");
            assertThatThrownBy(batch::whole).hasMessageStartingWith(file + ": it is damaged");
        }
    }

    @Test
    void aShapeWithNoRoomInTheFileIsRefusedByItsHeader() throws IOException {
        byte[] claim = headerOf("<u2", false, 30_000, 30_000).toByteArray();
        String cause = "the file ends before an array of shape (30000, 30000) does";
        Path archive = save("packed.npz", claim);
        byte[] bytes = Files.readAllBytes(archive);
        // The archive's directory backs the claim up.
        int directory = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(directory + 24, Integer.MAX_VALUE);
        for (Path file : List.of(save("a.npy", claim), save("stored.npz", claim), Files.write(archive, bytes))) {
            assertThatThrownBy(() -> ArrayFiles.open(file, "ids")).hasMessageEndingWith(cause);
        }
        assertThatThrownBy(() -> NpyArray.of(ByteBuffer.wrap(claim), "ids")).hasMessage("ids: " + cause);
        assertThatThrownBy(() -> NpyArray.read(new ByteArrayInputStream(claim), "ids"))
                .hasMessage("ids: " + cause);
    }

    @Test
    void aPictureThatClaimsMoreThanItCanHoldIsRefusedButABlankOneIsRead() throws IOException {
        ByteArrayOutputStream blank = new ByteArrayOutputStream();
        Png.write(new BufferedImage(2000, 1000, BufferedImage.TYPE_USHORT_GRAY), blank);
        Path file = Files.write(folder.resolve("a.png"), blank.toByteArray());
        assertThat(ArrayFiles.read(file, "ids").shape()).containsExactly(1000, 2000);
        Files.write(
                file,
                ByteBuffer.wrap(blank.toByteArray())
                        .putInt(16, 30_000)
                        .putInt(20, 30_000)
                        .array());
        assertThatThrownBy(() -> ArrayFiles.read(file, "ids"))
                .hasMessageContaining("cannot hold the 30000x30000 pixels");
    }
}
