<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hsr</groupId>
    <artifactId>hsr-tools</artifactId>
    <version>0.3.0-SNAPSHOT</version>
  </parent>

  <artifactId>hsr-frames</artifactId>
  <description>One prepared scene from many cameras: lenses, runs that can be resumed, and their summaries.</description>

  <properties>
    <module.name>hsr.frames</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>hsr</groupId>
      <artifactId>hsr-checking</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>hsr</groupId>
      <artifactId>hsr-ray-cast</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
