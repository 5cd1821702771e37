package hsr.programs.worker;

import hsr.io.NpyArray;
import hsr.model.BadInputException;
import hsr.programs.Images;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The request to run one of hsr's own commands. Its arrays may change once it is answered. */
public final class Call {
    private static final int MOST_WORDS = 1000;
    private static final int LONGEST_WORD = 1 << 20;
    private static final int MOST_ARRAYS = 100;
    private static final String IDS = "ids";
    private static final String DEPTHS = "depths";

    private final List<String> words;

    /** Each is read only when it is asked for, so a faulty one is refused after the whole request has come. */
    private final Map<String, ByteBuffer> files;

    private Call(List<String> words, Map<String, ByteBuffer> files) {
        this.words = words;
        this.files = files;
    }

    /** Reads what follows the tag {@code CALL}. */
    static Call read(Input in) throws IOException {
        return new Call(readWords(in), readImageFiles(in));
    }

    /** Reads what follows the tag {@code CALN}. */
    static Call readNamed(Input in, SharedMemory shared) throws IOException {
        List<String> words = readWords(in);
        Map<String, ByteBuffer> files = new HashMap<>();
        for (int left = in.whole("the number of arrays", 0, MOST_ARRAYS); left > 0; left--) {
            String name = in.text(LONGEST_WORD);
            int offset = in.whole("the offset of an array", -1, Integer.MAX_VALUE);
            int length = readLength(in);
            files.put(name, offset < 0 ? in.bytes(length) : shared.lend(offset, length));
        }
        return new Call(words, files);
    }

    /** Reads both files, even if it then refuses one. */
    static Images readImages(Input in) throws IOException {
        return new Call(List.of(), readImageFiles(in)).images();
    }

    private static List<String> readWords(Input in) throws IOException {
        List<String> words = new ArrayList<>();
        for (int left = in.whole("the number of words", 1, MOST_WORDS); left > 0; left--) {
            words.add(in.text(LONGEST_WORD));
        }
        return List.copyOf(words);
    }

    private static Map<String, ByteBuffer> readImageFiles(Input in) throws IOException {
        return Map.of(IDS, in.bytes(readLength(in)), DEPTHS, in.bytes(readLength(in)));
    }

    private static int readLength(Input in) throws IOException {
        return in.whole("the length of an array", 0, Integer.MAX_VALUE);
    }

    public List<String> words() {
        return words;
    }

    /** Those that it is to judge. */
    public Images images() {
        return new Images(arrayOrNull(IDS), arrayOrNull(DEPTHS));
    }

    public NpyArray array(String name) {
        NpyArray array = arrayOrNull(name);
        if (array == null) {
            throw new BadInputException(words.get(0) + " needs the array '" + name + "'");
        }
        return array;
    }

    public @Nullable NpyArray arrayOrNull(String name) {
        ByteBuffer file = files.get(name);
        return file == null || file.capacity() == 0 ? null : NpyArray.of(file, name);
    }
}
