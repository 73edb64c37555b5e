<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="adventure" tilewidth="64" tileheight="64" tilecount="21" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="entrance">
  <image width="64" height="64" source="adventure/entrance.svg"/>
 </tile>
 <tile id="1" type="room">
  <image width="64" height="64" source="adventure/room.svg"/>
 </tile>
 <tile id="2" type="room_3">
  <image width="64" height="64" source="adventure/room_3.svg"/>
 </tile>
 <tile id="3" type="room_4">
  <image width="64" height="64" source="adventure/room_4.svg"/>
 </tile>
 <tile id="4" type="room_5">
  <image width="64" height="64" source="adventure/room_5.svg"/>
 </tile>
 <tile id="5" type="room_6">
  <image width="64" height="64" source="adventure/room_6.svg"/>
 </tile>
 <tile id="6" type="passage">
  <image width="64" height="64" source="adventure/passage.svg"/>
 </tile>
 <tile id="7" type="door">
  <image width="64" height="64" source="adventure/door.svg"/>
 </tile>
 <tile id="8" type="locked">
  <image width="64" height="64" source="adventure/locked.svg"/>
 </tile>
 <tile id="9" type="hidden">
  <image width="64" height="64" source="adventure/hidden.svg"/>
 </tile>
 <tile id="10" type="gate">
  <properties>
   <property name="drawing" value=""/>
  </properties>
  <image width="64" height="64" source="adventure/gate.svg"/>
 </tile>
 <tile id="11" type="sign">
  <image width="64" height="64" source="adventure/sign.svg"/>
 </tile>
 <tile id="12" type="lever">
  <properties>
   <property name="drawing" value=""/>
  </properties>
  <image width="64" height="64" source="adventure/lever.svg"/>
 </tile>
 <tile id="13" type="idol">
  <properties>
   <property name="drawing" value=""/>
   <property name="weight" type="int" value="1"/>
  </properties>
  <image width="64" height="64" source="adventure/idol.svg"/>
 </tile>
 <tile id="14" type="captive">
  <properties>
   <property name="drawing" value=""/>
   <property name="weight" type="int" value="1"/>
  </properties>
  <image width="64" height="64" source="adventure/captive.svg"/>
 </tile>
 <tile id="15" type="shrine">
  <properties>
   <property name="drawing" value=""/>
   <property name="price" type="int" value="300"/>
  </properties>
  <image width="64" height="64" source="adventure/shrine.svg"/>
 </tile>
 <tile id="16" type="guard">
  <properties>
   <property name="drawing" value=""/>
   <property name="monster" value=""/>
   <property name="odds" type="int" value="40"/>
  </properties>
  <image width="64" height="64" source="adventure/guard.svg"/>
 </tile>
 <tile id="17" type="hunter">
  <properties>
   <property name="drawing" value=""/>
   <property name="monster" value=""/>
   <property name="odds" type="int" value="40"/>
  </properties>
  <image width="64" height="64" source="adventure/hunter.svg"/>
 </tile>
 <tile id="18" type="pump">
  <properties>
   <property name="drawing" value=""/>
  </properties>
  <image width="64" height="64" source="adventure/pump.svg"/>
 </tile>
 <tile id="19" type="flag">
  <properties>
   <property name="drawing" value=""/>
  </properties>
  <image width="64" height="64" source="adventure/flag.svg"/>
 </tile>
 <tile id="20" type="water">
  <image width="64" height="64" source="adventure/water.svg"/>
 </tile>
</tileset>
