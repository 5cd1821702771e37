package hsr.io.read.gltf;

import hsr.io.FileFaults;
import hsr.io.JsonField;
import hsr.io.read.Source;
import hsr.model.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A glTF file's JSON, and the buffers behind it, each read when it is first needed. */
final class Document {
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    static final int MOST_BUFFER_BYTES = Integer.MAX_VALUE - 8;
    private static final Pattern NOT_A_FILE = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+:|[/\\\\]{2}");

    private final Source source;
    private final boolean isBinary;
    private final JsonField root;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final Map<String, Accessor> accessors = new HashMap<>();
    private final Map<String, ByteBuffer> decodedViews = new HashMap<>();
    private final Map<String, DracoData> dracoViews = new HashMap<>();

    Document(Source source) throws IOException {
        this.source = source;
        isBinary = source.head().startsWith("glTF");
        root = JsonField.parse(new ByteArrayInputStream(
                isBinary ? readJsonChunk() : source.content().readAllBytes()));
        JsonField version = root.get("asset").get("version");
        version.require(version.exists(), "2.0");
        if (!version.node().asText().matches("2(\\.\\d+)*")) {
            throw version.fault(
                    "glTF version " + FileFaults.quote(version.node().asText()) + " is not supported; only 2.0 is");
        }
    }

    private byte[] readJsonChunk() throws IOException {
        ByteBuffer header = take(20, "inside its header");
        if (header.getInt(4) != 2) {
            throw new BadInputException("glTF version " + header.getInt(4) + " is not supported; only 2.0 is");
        }
        long length = Integer.toUnsignedLong(header.getInt(8));
        source.requireRoomFor((double) length, "its length of " + length);
        if (header.getInt(16) != JSON_CHUNK) {
            throw new BadInputException("its first chunk is not JSON");
        }
        return take(Integer.toUnsignedLong(header.getInt(12)), "inside its JSON chunk")
                .array();
    }

    private ByteBuffer take(long length, String where) throws IOException {
        return take(source, length, where);
    }

    private static ByteBuffer take(Source from, long length, String where) throws IOException {
        if (length > from.size().orElse(length)) {
            throw Source.truncated(where);
        }
        if (length > MOST_BUFFER_BYTES) {
            throw new BadInputException(length + " bytes are over the limit of 2 GiB for a buffer");
        }
        byte[] bytes = from.content().readNBytes((int) length);
        if (bytes.length < length) {
            throw Source.truncated(where);
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Reads to the end, where gzip checks its sum. */
    void finish() throws IOException {
        source.content().transferTo(OutputStream.nullOutputStream());
    }

    JsonField root() {
        return root;
    }

    /** The accessor that a field names, which must have one of the types. */
    Accessor accessor(JsonField reference, String... types) throws IOException {
        JsonField json = reference.itemOf(root.get("accessors"));
        json.get("type")
                .require(
                        List.of(types).contains(json.get("type").text()),
                        String.join(" or ", types) + " for " + reference.place());
        Accessor accessor = accessors.get(json.place());
        if (accessor == null) {
            accessor = new Accessor(json, this);
            accessors.put(json.place(), accessor);
        }
        return accessor;
    }

    /** One of a primitive's attributes, from its Draco data if it is there. */
    Accessor attribute(JsonField primitive, String name, String... types) throws IOException {
        JsonField reference = primitive.get("attributes").get(name);
        JsonField id = primitive
                .get("extensions")
                .get(DracoData.EXTENSION)
                .get("attributes")
                .get(name);
        DracoData draco = dracoOf(primitive);
        return draco != null && (id.exists() || name.equals("POSITION"))
                ? draco.attribute(id, reference.itemOf(root.get("accessors")), types, this)
                : perVertex(primitive, reference, types);
    }

    /** A plain accessor that has an element for each of a primitive's vertices. */
    Accessor perVertex(JsonField primitive, JsonField reference, String... types) throws IOException {
        DracoData draco = dracoOf(primitive);
        if (draco != null) {
            draco.requireVertexOrder(reference);
        }
        return accessor(reference, types);
    }

    /** Null for a primitive that is not compressed, or that has plain data to fall back on. */
    @Nullable
    DracoData dracoOf(JsonField primitive) throws IOException {
        JsonField extension = primitive.get("extensions").get(DracoData.EXTENSION);
        if (!extension.exists() || (hasPlainPositions(primitive) && !requires(DracoData.EXTENSION))) {
            return null;
        }
        JsonField view = extension.get("bufferView").itemOf(root.get("bufferViews"));
        DracoData draco = dracoViews.get(view.place());
        if (draco == null) {
            draco = new DracoData(bytesOf(view), view);
            dracoViews.put(view.place(), draco);
        }
        return draco;
    }

    boolean hasPlainPositions(JsonField primitive) {
        JsonField positions = primitive.get("attributes").get("POSITION");
        return positions.exists()
                && positions.itemOf(root.get("accessors")).get("bufferView").exists();
    }

    private boolean requires(String extension) {
        return root.get("extensionsRequired").items().stream()
                .anyMatch(name -> name.text().equals(extension));
    }

    /** The number of elements in the accessor that a field names, without reading them. */
    long countOf(JsonField reference) {
        return reference.itemOf(root.get("accessors")).get("count").whole();
    }

    ByteBuffer bytesOf(JsonField view) throws IOException {
        for (String extension : MeshoptView.EXTENSIONS) {
            JsonField compressed = view.get("extensions").get(extension);
            if (compressed.exists()) {
                return requires(extension) ? decoded(compressed) : fallbackOrDecoded(view, compressed);
            }
        }
        return storedBytesOf(view);
    }

    /** A fallback needs no native library, but is often left behind when a model is passed on. */
    private ByteBuffer fallbackOrDecoded(JsonField view, JsonField compressed) throws IOException {
        try {
            return storedBytesOf(view);
        } catch (BadInputException e) {
            return decoded(compressed);
        }
    }

    private ByteBuffer decoded(JsonField compressed) throws IOException {
        ByteBuffer bytes = decodedViews.get(compressed.place());
        if (bytes == null) {
            MeshoptView view = new MeshoptView(compressed);
            source.countUnpacked(view.decodedLength());
            bytes = view.decode(storedBytesOf(compressed));
            decodedViews.put(compressed.place(), bytes);
        }
        return bytes.duplicate();
    }

    private ByteBuffer storedBytesOf(JsonField view) throws IOException {
        int index = view.get("buffer").indexIn(root.get("buffers"));
        JsonField json = root.get("buffers").get(index);
        ByteBuffer buffer = buffers.get(index);
        if (buffer == null) {
            if (!json.get("uri").exists()) {
                refuseCompression(view);
            }
            buffer = readBuffer(json, index);
            buffers.put(index, buffer);
        }
        long offset = view.get("byteOffset").whole(0);
        long length = view.get("byteLength").whole();
        if (offset + length > buffer.capacity()) {
            throw view.fault("it reaches beyond the end of " + json.place());
        }
        return buffer.slice((int) offset, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer readBuffer(JsonField json, int index) throws IOException {
        long length = json.get("byteLength").whole();
        JsonField uri = json.get("uri");
        if (uri.exists()) {
            return uri.text().regionMatches(true, 0, "data:", 0, 5) ? decode(uri, length) : readFile(uri, length);
        }
        uri.require(isBinary && index == 0, "the place of the buffer's data");
        ByteBuffer header = take(8, "before its binary chunk");
        if (header.getInt(4) != BINARY_CHUNK || Integer.toUnsignedLong(header.getInt(0)) < length) {
            throw json.fault("the binary chunk is missing or too short for it");
        }
        return take(length, "inside its binary chunk");
    }

    private static ByteBuffer decode(JsonField uri, long length) {
        int comma = uri.text().indexOf(";base64,");
        uri.require(comma >= 0, "base64");
        byte[] bytes;
        try {
            bytes = Base64.getDecoder().decode(uri.text().substring(comma + ";base64,".length()));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("its base64 is damaged", e).in(uri.place());
        }
        if (bytes.length < length) {
            throw uri.fault("its " + bytes.length + " bytes are too short for the buffer's byteLength of " + length);
        }
        return ByteBuffer.wrap(bytes);
    }

    /** Exporters should escape names, as in my%20model.bin, and many do not. */
    private ByteBuffer readFile(JsonField uri, long length) {
        String name = FileFaults.quote(uri.text());
        if (NOT_A_FILE.matcher(uri.text()).lookingAt()) {
            throw uri.fault(name + " is a network address or other URL; only ordinary, local files are read");
        }
        String unescaped = Source.unescape(uri.text());
        Path file = source.neighbour(unescaped)
                .or(() -> source.neighbour(uri.text()))
                .orElseThrow(() -> uri.fault(Source.whyNotFound(unescaped)));
        try (Source buffer = Source.open(file, share -> {})) {
            buffer.refuseStandIns();
            return take(buffer, length, "before the buffer's byteLength of " + length);
        } catch (BadInputException e) {
            throw e.in(file).in(uri.place());
        } catch (IOException e) {
            throw FileFaults.of(file, e).in(uri.place());
        }
    }

    /** For a part whose plain data is missing: an extension may hold it in a form that cannot be read. */
    static void refuseCompression(JsonField part) {
        for (String extension : part.get("extensions").keys()) {
            if (extension.contains("compression") && !extension.equals(DracoData.EXTENSION)) {
                throw unsupported(extension, part);
            }
        }
    }

    static BadInputException unsupported(String extension, JsonField place) {
        return place.fault(
                "the extension " + FileFaults.quote(extension) + " is not supported; export the model without it");
    }
}
