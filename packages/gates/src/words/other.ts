import type { Vocabulary } from './vocabulary.js';

export const arabic: Partial<Vocabulary> = {
  send: 'إرسال, أرسل',
  message: 'نشر, انشر, =رد, =تعليق, مشاركة',
  delete: 'حذف, احذف, الحذف, إزالة, مسح',
  payment: 'ادفع, =دفع, =الدفع, شراء, اشتر, اشتري, تأكيد الطلب, إتمام الطلب, إتمام الشراء, تأكيد الدفع, تبرع',
  security: 'تغيير كلمة المرور, تغيير كلمة السر, تعيين كلمة المرور',
  protection: 'المصادقة الثنائية, التحقق بخطوتين',
  save: '^حفظ',
  commit: '^إنشاء, ^تحديث, ^إضافة, تسجيل الدخول',
  agree: '^نعم, ^موافق, ^تأكيد, ^متابعة',
  decline: '=إلغاء, =لا, =إغلاق',
  search: 'بحث, ابحث, البحث, تصفية, ترتيب, فرز',
  paging: 'التالي, السابق',
  harmless: '^عرض, ^إظهار, ^إخفاء, ^فتح',
  chat: 'رسالة',
  newPassword: 'كلمة المرور الجديدة',
  download: '^تنزيل',
};

export const indonesian: Partial<Vocabulary> = {
  send: 'kirim, kirimkan',
  message: 'terbitkan, publikasikan, balas, bagikan',
  delete: 'hapus, menghapus',
  payment: 'bayar, beli, buat pesanan, pesan sekarang',
  security: 'ubah kata sandi, ganti kata sandi, atur ulang kata sandi',
  protection: 'dua faktor, dua langkah',
  save: '^simpan',
  commit: '^buat, ^perbarui, ^tambah, ^masuk, ^daftar',
  agree: '^ya, ^konfirmasi, ^lanjutkan',
  decline: '=batal, ^tidak, =tutup',
  search: 'cari, pencarian, urutkan',
  paging: 'berikutnya, sebelumnya, selanjutnya',
  harmless: '^lihat, ^tampilkan, ^buka',
  chat: 'pesan',
  newPassword: 'kata sandi baru',
  download: '^unduh',
};

export const turkish: Partial<Vocabulary> = {
  send: 'gönder, göndermek',
  message: 'yayınla, yayımla, paylaş, yanıtla, yorum yap',
  delete: 'sil, silmek, silinsin, kaldır',
  payment: '=öde, şimdi öde, ödeme yap, satın al, siparişi onayla, siparişi tamamla, sipariş ver',
  security: 'şifre* değiştir, parola* değiştir, şifre* sıfırla',
  protection: 'iki faktörlü, iki adımlı',
  save: 'kaydet',
  commit: 'oluştur, güncelle, ekle, giriş yap',
  agree: '^evet, ^tamam, onayla, ^devam',
  decline: '=iptal, ^hayır, =kapat, =vazgeç',
  search: '=ara, arama, filtrele, sırala',
  paging: '^sonraki, ^önceki',
  harmless: 'göster, görüntüle, gizle',
  chat: 'mesaj*',
  newPassword: 'yeni şifre, yeni parola',
  download: 'indir',
};

export const hindi: Partial<Vocabulary> = {
  send: 'भेजें, भेजो',
  message: 'प्रकाशित करें, पोस्ट करें, जवाब दें',
  delete: 'हटाएं, हटाएँ, हटाना, मिटाएं, मिटाएँ, डिलीट',
  payment: 'भुगतान करें, खरीदें, ऑर्डर करें',
  security: 'पासवर्ड बदलें',
  save: 'सहेजें, सेव करें, सबमिट, जमा करें',
  agree: '^हाँ, ^हां, ठीक है, पुष्टि करें',
  decline: '=रद्द करें, ^नहीं',
  search: 'खोजें, खोज',
  chat: 'संदेश, मैसेज',
};

export const symbols: Partial<Vocabulary> = { delete: '🗑', bin: '🗑', search: '🔍, 🔎', agree: '=✓, =✔' };
