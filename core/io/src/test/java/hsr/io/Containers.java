package hsr.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Wraps data in the file that carries it, so that tests and Jazzer can change it without breaking a checksum. */
final class Containers {
    private Containers() {}

    /** A ZIP archive of text in which each part starts with a line of three hyphens and its name. */
    static byte[] archive(String parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Set<String> names = new HashSet<>();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String part : ("\n" + parts).split("\n--- ", -1)) {
                int end = part.indexOf('\n');
                if (end > 0 && end < 1000 && names.add(part.substring(0, end))) {
                    zip.putNextEntry(new ZipEntry(part.substring(0, end)));
                    zip.write(part.substring(end + 1).getBytes(StandardCharsets.UTF_8));
                }
            }
        }
        return bytes.toByteArray();
    }

    /** A glTF file of one Draco primitive of at most 1,000 triangles, whose first attribute is its positions. */
    static String draco(byte[] stream) {
        return gltf(
                stream,
                "KHR_draco_mesh_compression",
                "'indices':1,'extensions':{'KHR_draco_mesh_compression':{'bufferView':0,'attributes':{'POSITION':0}}}",
                "{'type':'VEC3','componentType':5126,'count':3},{'type':'SCALAR','componentType':5125,'count':3000}",
                "{'buffer':0,'byteLength':" + stream.length + "}");
    }

    /**
     * A glTF file of one meshopt view, read as three positions. The first bytes give its mode, filter, stride and
     * count.
     */
    static String meshopt(byte[] bytes) {
        byte[] all = Arrays.copyOf(bytes, Math.max(4, bytes.length));
        return gltf(
                all,
                "KHR_meshopt_compression",
                "'mode':4",
                "{'bufferView':0,'type':'VEC3','componentType':5121,'count':3}",
                "{'buffer':1,'byteLength':9,'extensions':{'KHR_meshopt_compression':{'buffer':0,'byteOffset':4,'byteLength':"
                        + (all.length - 4)
                        + ",'mode':'"
                        + List.of("ATTRIBUTES", "TRIANGLES", "INDICES").get((all[0] & 0xFF) % 3)
                        + "','filter':'"
                        + List.of("NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR")
                                .get((all[1] & 0xFF) % 5)
                        + "','byteStride':" + (all[2] & 0xFF) + ",'count':" + (all[3] & 0xFF) + "}}}");
    }

    private static String gltf(byte[] data, String extension, String primitive, String accessors, String view) {
        return ("{'asset':{'version':'2.0'},'extensionsRequired':['" + extension + "'],'nodes':[{'mesh':0}],"
                        + "'meshes':[{'primitives':[{'attributes':{'POSITION':0}," + primitive + "}]}],'accessors':["
                        + accessors
                        + "],'bufferViews':[" + view + "],'buffers':[{'byteLength':" + data.length
                        + ",'uri':'data:;base64," + Base64.getEncoder().encodeToString(data) + "'},{'byteLength':9}]}")
                .replace('\'', '"');
    }
}
